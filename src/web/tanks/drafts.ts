import { starterSource } from "../../api/starter.ts";
import { LANGUAGES } from "../../base/language.ts";
import { distinctNames } from "../../tanks/battle/narrate.ts";
import { defineStore } from "../ui/storage.ts";
import { languageStore } from "../ui/strings.ts";

export interface Version {
  readonly source: string;
  /** ISO 8601. */
  readonly savedAt: string;
}

export interface Draft {
  readonly id: number;
  readonly name: string;
  /** As typed, errors and all. */
  readonly source: string;
  /** Oldest first. */
  readonly versions: readonly Version[];
}

export interface Drafts {
  readonly current: number;
  /** Never empty. */
  readonly strategies: readonly Draft[];
}

export const MAX_NAME_LENGTH = 60;
export const FIRST_NAME = { en: "My tank", it: "Il mio carro" } as const;

/** A draft's versions count from 1. The garage's bring their own numbers, as the oldest may be gone. */
export function numbered(versions: readonly Version[]): (Version & { readonly version: number })[] {
  return versions.map((version, index) => ({ version: index + 1, ...version }));
}

export function newVersion(source: string): Version {
  return { source, savedAt: new Date().toISOString() };
}

/** Adds a strategy under a name of its own, with its text as the first version, and makes it the current one. */
export function withDraft({ strategies }: Pick<Drafts, "strategies">, wantedName: string, source: string): Drafts {
  const id = Math.max(0, ...strategies.map((draft) => draft.id)) + 1;
  const name =
    distinctNames([...strategies.map((draft) => draft.name), wantedName.slice(0, MAX_NAME_LENGTH)]).at(-1) ??
    wantedName;
  return { current: id, strategies: [...strategies, { id, name, source, versions: [newVersion(source)] }] };
}

/** Anything but the starter, as every browser first has it. */
export function isOwnWork({ source, versions }: Draft): boolean {
  return versions.length > 1 || !LANGUAGES.map(starterSource).includes(source);
}

function firstDrafts(): Drafts {
  const language = languageStore.get();
  return withDraft({ strategies: [] }, FIRST_NAME[language], starterSource(language));
}

export function withoutDraft({ strategies }: Drafts, id: number): Drafts {
  const left = strategies.filter((draft) => draft.id !== id);
  return left[0] ? { current: left[0].id, strategies: left } : firstDrafts();
}

export function changeDraft(id: number, change: Partial<Draft>): void {
  const drafts = draftStore.get();
  draftStore.set({
    current: id,
    strategies: drafts.strategies.map((draft) => (draft.id === id ? { ...draft, ...change } : draft)),
  });
}

function isDraft({ id, name, source, versions }: Draft): boolean {
  const texts = [name, source, ...versions.flatMap((version) => [version.source, version.savedAt])];
  return Number.isInteger(id) && texts.every((text) => typeof text === "string");
}

export const draftStore = defineStore<Drafts>({
  key: "tanks.drafts",
  version: 1,
  initial: firstDrafts,
  read(stored) {
    const drafts = stored as Drafts;
    return drafts.strategies.length > 0 && drafts.strategies.every(isDraft) ? drafts : undefined;
  },
});
