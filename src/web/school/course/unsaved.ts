import { Shelf } from "../../online/session/shelf.ts";
import { randomId } from "../../online/transport.ts";
import { classPath } from "../teacher/issued-cards.ts";
import type { Draft } from "./draft.ts";

export interface Unsaved {
  readonly draft: Draft;
  /** The stored revision that it began from; 0 for a new exercise. */
  readonly revision: number;
}

// It holds a solution, so it goes with the tab or at sign-out. Each tab has its own, and none overwrites another's.
const shelf = new Shelf(() => sessionStorage);
const prefixOf = (classId: number): string => `caselle.school.exercise.${classId}.`;

export const readUnsaved = (classId: number, id: string): Unsaved | undefined => shelf.read(prefixOf(classId) + id);

export function keepUnsaved(classId: number, id: string, unsaved: Unsaved | undefined): void {
  if (unsaved) shelf.write(prefixOf(classId) + id, unsaved);
  else shelf.remove(prefixOf(classId) + id);
}

export function unsavedIn(classId: number): string[] {
  return shelf.keys(prefixOf(classId)).map((key) => key.slice(prefixOf(classId).length));
}

addEventListener("beforeunload", (event) => {
  if (shelf.keys("caselle.school.exercise.").length > 0) event.preventDefault();
});

export const workPath = (classId: number): string => `${classPath(classId)}/work`;
export const exercisePath = (classId: number, id: string): string => `${classPath(classId)}/exercises/${id}`;

/** `from` is the lesson or exercise to copy. The new id is in the address, so saving twice makes one exercise. */
export function newExercisePath(classId: number, from = ""): string {
  return `${exercisePath(classId, `x-${randomId().slice(0, 17)}`)}?from=${from}`;
}
