import { useCallback } from "react";
import type { StrategyWithSource } from "../../../api/garage.ts";
import { ApiError } from "../../online/client.ts";
import { readStrategy, textOf } from "../../online/session/held.ts";
import type { Item } from "../../online/session/slots.ts";
import { keepTyping, useOutbox, useTab } from "../../online/this-tab.ts";
import { useGarageStrings } from "./strings.ts";

export interface OpenStrategy {
  readonly stored: StrategyWithSource;
  /** As it stands in the editor. */
  readonly text: string;
  readonly edit: (text: string) => void;
  /** Saves the text as a version. Like `rename`, it throws unless it is done. */
  saveVersion(): Promise<void>;
  rename(name: string): Promise<void>;
  /** Replaces the text, which may have been sent in the meantime. */
  restore(source: string): void;
}

export const strategyItem = (id: number): Item => `strategy/${id}`;

/** A garage strategy with this tab's typing over it. Read `stored` in the same component, so that the two agree. */
export function useStrategy(stored: StrategyWithSource): OpenStrategy {
  const t = useGarageStrings();
  const { session } = useTab();
  const outbox = useOutbox();
  const { id, name } = stored;
  const item = strategyItem(id);
  const base = textOf(stored);
  const text = outbox.shown(item)?.text ?? base;
  const refuse = (cause: "chooseFirst" | "changedMeanwhile"): never => {
    throw new ApiError({ status: 409, code: "stale-revision", detail: t(cause) });
  };
  return {
    stored,
    text,
    edit: useCallback((typed) => keepTyping(outbox, { item, name, text: typed }, base), [outbox, item, name, base]),
    restore: (source) => keepTyping(outbox, { item, name, text: source }, text),
    saveVersion: () =>
      outbox.inTurn(async () => {
        const source = outbox.shown(item)?.text ?? text;
        const trouble = await outbox.sendShown(item);
        if (trouble) throw trouble.kind === "conflict" ? refuse("chooseFirst") : trouble.error;
        const held = await readStrategy(session, id);
        if (held.text !== source) refuse("changedMeanwhile");
        await held.change({ source });
      }),
    rename: (newName) =>
      outbox.inTurn(async () => {
        await (await readStrategy(session, id)).change({ name: newName });
      }),
  };
}
