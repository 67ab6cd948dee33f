import { use } from "react";
import { isStarter, starterSource } from "../../../api/starter.ts";
import { at } from "../../../base/errors.ts";
import { type WorkStrategy, withTextSaved } from "../../../shared/work/work.ts";
import { defineStore, useStore } from "../../ui/storage.ts";
import { languageStore } from "../../ui/strings.ts";
import { type Changes, freeName, type OwnStrategy, type Strategies, StrategiesContext } from "./strategies.ts";

export interface BrowserStrategy extends WorkStrategy {
  readonly id: number;
}

interface BrowserStrategies {
  readonly current: number;
  /** Never empty. */
  readonly strategies: readonly BrowserStrategy[];
}

export const FIRST_NAME = { en: "My tank", it: "Il mio carro" } as const;

export const strategyStore = defineStore<BrowserStrategies>({
  key: "tanks.drafts",
  version: 1,
  initial: () => withOnly([]),
  read(stored) {
    const held = stored as BrowserStrategies;
    return held.strategies.length > 0 && held.strategies.every(isSound) ? held : undefined;
  },
});

function isSound({ id, name, source, versions }: BrowserStrategy): boolean {
  const texts = [name, source, ...versions.flatMap((version) => [version.source, version.savedAt])];
  return Number.isInteger(id) && texts.every((text) => typeof text === "string");
}

export const withVersionSaved = <Strategy extends WorkStrategy>(strategy: Strategy): Strategy =>
  withTextSaved(strategy, new Date().toISOString());

/** Adds a strategy under a name of its own, with its text as the first version, and makes it the current one. */
export function withAdded(strategies: readonly BrowserStrategy[], name: string, source: string): BrowserStrategies {
  // Never an id that a deleted one had, since undo histories and the workshop's opponents go by it.
  const id = Math.max(strategies.length > 0 ? Date.now() : 1, ...strategies.map((each) => each.id + 1));
  const added = withVersionSaved({ id, name: freeName(strategies, name), source, versions: [] });
  return { current: id, strategies: [...strategies, added] };
}

/** With none, the starter. */
export function withOnly(strategies: readonly BrowserStrategy[]): BrowserStrategies {
  const language = languageStore.get();
  return strategies[0]
    ? { current: strategies[0].id, strategies }
    : withAdded([], FIRST_NAME[language], starterSource(language));
}

/** Anything but the starter, as every browser first has it. */
export const isOwnWork = ({ source, versions }: WorkStrategy): boolean => versions.length > 1 || !isStarter(source);

function change(id: number, changed: (strategy: BrowserStrategy) => BrowserStrategy): void {
  const strategies = strategyStore.get().strategies.map((each) => (each.id === id ? changed(each) : each));
  strategyStore.set({ current: id, strategies });
}

const keyOf = (id: number): string => `draft-${id}`;

const CHANGES: Changes = {
  async add(name, source) {
    const { current, strategies } = withAdded(strategyStore.get().strategies, name, source);
    // A nemesis is added too, and must not become the one that opens next time.
    strategyStore.set({ ...strategyStore.get(), strategies });
    return { id: current, key: keyOf(current) };
  },
  saveVersion: async ({ id }) => change(id, withVersionSaved),
  rename: async ({ id }, name) => change(id, (strategy) => ({ ...strategy, name })),
  remove: async ({ id }) =>
    strategyStore.set(withOnly(strategyStore.get().strategies.filter((each) => each.id !== id))),
};

function ownStrategy({ id, name, source, versions }: BrowserStrategy): OwnStrategy {
  const saved = versions.at(-1)?.source;
  return { id, key: keyOf(id), name, isActive: false, text: source, saved, version: versions.length };
}

function useHeld(ids: readonly number[]): (BrowserStrategy | undefined)[] {
  const [{ strategies }] = useStore(strategyStore);
  return ids.map((id) => strategies.find((each) => each.id === id));
}

const IN_BROWSER: Strategies = {
  isAccount: false,
  useList() {
    const [{ current, strategies }] = useStore(strategyStore);
    const usual = strategies.find(({ id }) => id === current) ?? at(strategies, 0);
    return { all: strategies.map(ownStrategy), usual: usual.id };
  },
  useTexts: (ids) => useHeld(ids).map((held) => held && ownStrategy(held)),
  useVersions: (ids) =>
    useHeld(ids).map((held) => held?.versions.map((each, index) => ({ ...each, version: index + 1 }))),
  useChanger: () => ({ busy: false, refusal: null, run: (work) => void work(CHANGES) }),
  useLadder: () => undefined,
  useServed: () => undefined,
  edit: ({ id }, source) => change(id, (strategy) => ({ ...strategy, source })),
  choose: (id) => change(id, (strategy) => strategy),
};

/** Those of whoever sits at the browser. It is the same for as long as a page lives, so its hooks can be called. */
export function useStrategies(): Strategies {
  return use(StrategiesContext) ?? IN_BROWSER;
}
