import { setImmediate } from "node:timers/promises";
import type { BrowserDraft } from "../../api/strategies.ts";
import { at, attempt } from "../../base/errors.ts";
import { KIB, readText } from "../../base/text.ts";
import { fatesOf, isNamesake } from "../../shared/work/merge-strategies.ts";
import type { WorkStrategy, WorkVersion } from "../../shared/work/work.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { STRATEGY_LIMITS } from "../../tanks/language/strategy.ts";
import { isoTime, type Moment, type Queries, type Row } from "../database/schema.ts";
import { storedBytes } from "../database/throttles.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { inKey } from "../refusal.ts";
import { requireRoomForVersions, withinAllowance } from "./allowance.ts";
import { addStrategy, type NewStrategy, requireRoomForStrategies } from "./store.ts";
import { addVersions, newestThatFit, type SavedText, versionsOf } from "./versions.ts";

export type BroughtStrategy = Required<NewStrategy>;

/** Unfinished text may have any fault but that of being too large. */
export function requireDraftSize(text: string): void {
  const [, fault] = attempt(() => readText(text, STRATEGY_LIMITS.bytes));
  if (fault?.code === "too-large") throw fault;
}

/** The newest text with no errors becomes the one that fights. What was typed after it is kept as the draft. */
export async function readDrafts(drafts: readonly Required<BrowserDraft>[], now: Moment): Promise<BroughtStrategy[]> {
  const strategies: BroughtStrategy[] = [];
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

type Held = WorkStrategy & { readonly row: Row<"strategies"> };

/** By id, so that the writes of one merge do not each read every namesake's history. */
type Seen = Map<number, Held>;

export interface MergedStrategies {
  /** One for each that was brought, in order. */
  readonly ids: number[];
  readonly added: number;
  readonly continued: number;
}

/** What one write stores in a few milliseconds. */
export const PORTION_BYTES = 256 * KIB;

/**
 * Merges a large file in many short writes, but for the last: the result does that, in the caller's own write.
 * If it stops halfway, bringing the file again adds only the rest. Room is also needed for `alsoComing`.
 */
export async function beginMerging(
  read: Queries,
  owner: PlayerRow,
  strategies: readonly BroughtStrategy[],
  inWrite: (work: (write: PlayerWrite) => Promise<MergedStrategies>) => Promise<MergedStrategies>,
  alsoComing: readonly BroughtStrategy[] = [],
): Promise<(write: PlayerWrite) => Promise<MergedStrategies>> {
  const done: MergedStrategies[] = [];
  const seen: Seen = new Map();
  let [from, bytes] = [0, 0];
  for (const [index, { history }] of strategies.entries()) {
    bytes += history.reduce((sum, { source }) => sum + storedBytes(source), 0);
    if (bytes < PORTION_BYTES || index === strategies.length - 1) continue;
    // What would not fit is refused before any of it is stored.
    if (from === 0) {
      const steps = await stepsOf(read, owner.id, [...strategies, ...alsoComing], seen);
      await requireRoomForStrategies(read, owner.id, steps.filter(({ known, onto }) => !known && !onto).length);
      await requireRoomForVersions(read, owner.id, textsIn(steps));
    }
    const portion = strategies.slice(from, index + 1);
    done.push(await inWrite((write) => mergeStrategies(write, portion, seen)));
    [from, bytes] = [index + 1, 0];
  }
  return async (write) =>
    done.reduceRight(
      (later, { ids, added, continued }) => ({
        ids: [...ids, ...later.ids],
        added: added + later.added,
        continued: continued + later.continued,
      }),
      await mergeStrategies(write, strategies.slice(from), seen),
    );
}

interface Step {
  readonly strategy: BroughtStrategy;
  /** The one that holds all its texts already, or else the one that it went on from. */
  readonly known?: Row<"strategies">;
  readonly onto?: Row<"strategies">;
  readonly history: readonly SavedText[];
}

const textsIn = (steps: readonly Step[]): string[] =>
  steps.flatMap(({ history }) => history.map(({ source }) => source));

async function stepsOf(
  db: Queries,
  ownerId: number,
  strategies: readonly BroughtStrategy[],
  seen: Seen,
): Promise<Step[]> {
  const brought = strategies.map(({ name, source, draft, history }) => ({
    name,
    source: draft ?? source,
    versions: history.map((version) => ({ source: version.source, savedAt: isoTime(version.savedAt) })),
  }));
  const fates = fatesOf(await namesakesOf(db, ownerId, brought, seen), brought);
  return strategies.map((strategy, index) => {
    const [fate, { history }] = [at(fates, index), strategy];
    if (fate.kind === "known") return { strategy, known: fate.held.row, history: [] };
    // A history that is full would drop its oldest versions to make room.
    return fate.kind === "continued" && hasRoom(fate.held, fate.added)
      ? { strategy, onto: fate.held.row, history: history.slice(history.length - fate.added.length) }
      : { strategy, history };
  });
}

/** Adds each strategy, or continues the one that it went on from. Bringing the same twice adds nothing. */
export async function mergeStrategies(
  write: PlayerWrite,
  given: readonly BroughtStrategy[],
  seen: Seen = new Map(),
): Promise<MergedStrategies> {
  const { db, player, now } = write;
  const keys = given.map(({ name, draft, history }) =>
    JSON.stringify([name, draft, history.map(({ source }) => source)]),
  );
  const distinct = [...new Set(keys)];
  const strategies = distinct.map((key) => at(given, keys.indexOf(key)));
  const steps = await stepsOf(db, player.id, strategies, seen);
  const ids: number[] = [];
  await withinAllowance(write, textsIn(steps), async () => {
    for (const { strategy, known, onto, history } of steps) {
      ids.push((known ?? onto ?? (await addStrategy(db, player.id, strategy, now))).id);
      if (onto) {
        const { source, draft } = strategy;
        if (history.length > 0) await addVersions(db, onto.id, onto.version + 1, history);
        const counts = { version: onto.version + history.length, revision: onto.revision + 1, updated_at: now };
        await db
          .updateTable("strategies")
          .set({ source, draft, ...counts })
          .where("id", "=", onto.id)
          .execute();
      }
      // SQLite never yields by itself, and a large file must not hold up those who only read.
      await setImmediate();
    }
  });
  const added = steps.filter(({ known, onto }) => !known && !onto).length;
  const continued = steps.filter(({ onto }) => onto).length;
  return { ids: keys.map((key) => at(ids, distinct.indexOf(key))), added, continued };
}

function hasRoom(held: Held, added: readonly WorkVersion[]): boolean {
  const history = [...held.versions, ...added];
  return newestThatFit(history, ({ source }) => source.length).length === history.length;
}

async function namesakesOf(
  db: Queries,
  ownerId: number,
  brought: readonly WorkStrategy[],
  seen: Seen,
): Promise<Held[]> {
  const owned = db.selectFrom("strategies").where("player_id", "=", ownerId);
  const namesakes: Held[] = [];
  for (const { id, name, revision } of await owned.select(["id", "name", "revision"]).orderBy("id").execute()) {
    if (!brought.some((strategy) => isNamesake(name, strategy.name))) continue;
    let held = seen.get(id);
    if (held?.row.revision !== revision || held.name !== name) {
      const row = await owned.selectAll().where("id", "=", id).executeTakeFirstOrThrow();
      held = { row, name, source: row.draft ?? row.source, versions: await versionsOf(db, id) };
      seen.set(id, held);
      await setImmediate();
    }
    namesakes.push(held);
  }
  return namesakes;
}
