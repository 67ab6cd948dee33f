import { setImmediate } from "node:timers/promises";
import type { BrowserDraft } from "../../api/garage.ts";
import { InputError } from "../../base/errors.ts";
import { readText } from "../../base/text.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { STRATEGY_LIMITS } from "../../tanks/language/strategy.ts";
import type { Moment } from "../database/schema.ts";
import type { PlayerWrite } from "../players/players.ts";
import { inKey } from "../refusal.ts";
import { addStrategy, type NewStrategy } from "./strategies.ts";
import { newestThatFit, type SavedText, versionsOf } from "./versions.ts";

type TakenOver = Required<NewStrategy>;

/** Unfinished text may have any fault but that of being too large. */
export function requireDraftSize(text: string): void {
  try {
    readText(text, STRATEGY_LIMITS.bytes);
  } catch (error) {
    if (!(error instanceof InputError) || error.code === "too-large") throw error;
  }
}

/** The newest text with no errors becomes the one that fights. What was typed after it is kept as the draft. */
export async function readDrafts(drafts: readonly Required<BrowserDraft>[], now: Moment): Promise<TakenOver[]> {
  const strategies: TakenOver[] = [];
  for (const [index, { name, source: typed, versions }] of drafts.entries()) {
    const saved = versions.map(({ source, savedAt }): SavedText => {
      return { source, savedAt: Math.max(0, Math.min(Date.parse(savedAt), now)) };
    });
    const texts = [...saved.map(({ source }) => source), typed];
    for (const text of texts) inKey(`strategies.${index}`, () => requireDraftSize(text));
    const source = await newestReadable(texts);
    if (saved.at(-1)?.source !== source) saved.push({ source, savedAt: now });
    const history = newestThatFit(saved, (version) => version.source.length);
    strategies.push({ name, source, draft: typed === source ? null : typed, history });
  }
  return strategies;
}

/** If there is none, the strategy with no rules. */
async function newestReadable(texts: readonly string[]): Promise<string> {
  for (const text of texts.toReversed()) {
    // Reading megabytes of rules in one go would hold up every other request.
    await setImmediate();
    if (readStrategy(text, 1).errors.length === 0) return text;
  }
  return "";
}

/** Returns each strategy's id. Taking over the same drafts twice adds nothing. */
export async function takeOver(write: PlayerWrite, strategies: readonly TakenOver[]): Promise<number[]> {
  const ids: number[] = [];
  for (const strategy of strategies) {
    ids.push(
      (await findCopy(write, strategy)) ?? (await addStrategy(write.db, write.player.id, strategy, write.now)).id,
    );
  }
  return ids;
}

async function findCopy({ db, player }: PlayerWrite, strategy: TakenOver): Promise<number | undefined> {
  const namesakes = await db
    .selectFrom("strategies")
    .select(["id", "draft"])
    .where("player_id", "=", player.id)
    .where("name", "=", strategy.name)
    .execute();
  for (const { id, draft } of namesakes) {
    if (strategy.draft !== null && strategy.draft !== draft) continue;
    const known = new Set((await versionsOf(db, id)).map(({ source }) => source));
    if (strategy.history.every(({ source }) => known.has(source))) return id;
  }
  return undefined;
}
