import { useState } from "react";
import { VersionedStorage } from "../../online/session/versioned-storage.ts";
import { randomId } from "../../online/transport.ts";
import { definePersonalStore } from "../../ui/owner.ts";
import { useStore } from "../../ui/storage.ts";
import { classPath } from "../teacher/issued-cards.ts";
import type { Draft } from "./draft.ts";

export interface Unsaved {
  readonly draft: Draft;
  /** The stored revision that it began from; 0 for a new exercise. */
  readonly revision: number;
}

/** By class and id, such as "3.x-maze". */
const unsavedStore = definePersonalStore<Readonly<Record<string, Unsaved>>>({
  key: "school.exercises",
  outlastsSignOut: true,
  beginsEmpty: true,
  version: 1,
  initial: () => ({}),
  read: (stored) =>
    Object.values(stored as Record<string, Unsaved>).every(({ draft }) => draft.title)
      ? (stored as Record<string, Unsaved>)
      : undefined,
});

/** Version 0.1 kept each in its tab. */
const OLD_KEYS = "caselle.school.exercise.";
const oldStorage = new VersionedStorage(() => sessionStorage);

function allUnsaved(): Readonly<Record<string, Unsaved>> {
  const old = oldStorage.keys(OLD_KEYS).map((key) => [key.slice(OLD_KEYS.length), oldStorage.read(key)]);
  return { ...unsavedStore.get(), ...Object.fromEntries(old) };
}

export const readUnsaved = (classId: number, id: string): Unsaved | undefined => allUnsaved()[`${classId}.${id}`];

export function keepUnsaved(classId: number, id: string, unsaved: Unsaved | undefined): void {
  const { [`${classId}.${id}`]: _old, ...others } = allUnsaved();
  unsavedStore.set(unsaved ? { ...others, [`${classId}.${id}`]: unsaved } : others);
  oldStorage.remove(...oldStorage.keys(OLD_KEYS));
}

export function unsavedIn(classId: number): string[] {
  return Object.keys(allUnsaved()).flatMap((key) =>
    key.startsWith(`${classId}.`) ? key.slice(`${classId}.`.length) : [],
  );
}

/** Follows another tab that edits the same exercise, so that neither undoes the other. */
export function useUnsaved(classId: number, id: string): Unsaved | undefined {
  const [stored] = useStore(unsavedStore);
  const [old] = useState(() => readUnsaved(classId, id));
  return oldStorage.keys(OLD_KEYS).length > 0 ? old : stored[`${classId}.${id}`];
}

export const workPath = (classId: number): string => `${classPath(classId)}/work`;
export const exercisePath = (classId: number, id: string): string => `${classPath(classId)}/exercises/${id}`;

/** `from` is the lesson or exercise to copy. The new id is in the address, so saving twice makes one exercise. */
export function newExercisePath(classId: number, from = ""): string {
  return `${exercisePath(classId, `x-${randomId().slice(0, 17)}`)}?from=${from}`;
}
