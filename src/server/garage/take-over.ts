import { setImmediate } from "node:timers/promises";
import type { BrowserDraft } from "../../api/garage.ts";
import { InputError } from "../../base/errors.ts";
import { readText } from "../../base/text.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { STRATEGY_LIMITS } from "../../tanks/language/strategy.ts";
import type { Moment } from "../database/schema.ts";
import type { PlayerWrite } from "../players/players.ts";
import { inKey } from "../refusal.ts";
import { digestOf } from "../secrets.ts";
import { withinAllowance } from "./allowance.ts";
import { addStrategy, type NewStrategy } from "./strategies.ts";
import { newestThatFit, type SavedText, versionsOf } from "./versions.ts";

export type TakenOver = Required<NewStrategy>;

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

/** A strategy of the garage, with digests of its versions. */
interface Held {
  readonly id: number;
  readonly draft: string | null;
  readonly digests: ReadonlySet<string>;
}

const digestsOf = (texts: readonly { source: string }[]): string[] => texts.map(({ source }) => digestOf(source));

/** Returns each strategy's id. Taking over the same drafts twice adds nothing. */
export function takeOver(write: PlayerWrite, strategies: readonly TakenOver[]): Promise<number[]> {
  const { db, player, now } = write;
  const texts = strategies.flatMap(({ history }) => history.map(({ source }) => source));
  return withinAllowance(write, texts, async () => {
    const byName = new Map<string, Held[]>();
    const ids: number[] = [];
    for (const strategy of strategies) {
      const { name, draft, history } = strategy;
      const namesakes = byName.get(name) ?? (await heldUnder(write, name));
      byName.set(name, namesakes);
      const digests = digestsOf(history);
      let held = namesakes.find(
        (each) => (draft === null || draft === each.draft) && digests.every((digest) => each.digests.has(digest)),
      );
      if (!held) {
        held = { id: (await addStrategy(db, player.id, strategy, now)).id, draft, digests: new Set(digests) };
        namesakes.push(held);
        // SQLite never yields by itself, and a large import must not hold up those who only read.
        await setImmediate();
      }
      ids.push(held.id);
    }
    return ids;
  });
}

async function heldUnder({ db, player }: PlayerWrite, name: string): Promise<Held[]> {
  const namesakes = db.selectFrom("strategies").select(["id", "draft"]).where("player_id", "=", player.id);
  const held: Held[] = [];
  for (const { id, draft } of await namesakes.where("name", "=", name).orderBy("id").execute()) {
    held.push({ id, draft, digests: new Set(digestsOf(await versionsOf(db, id))) });
    await setImmediate();
  }
  return held;
}
