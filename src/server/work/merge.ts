import { setImmediate } from "node:timers/promises";
import { MAX_STRATEGY_NAME_LENGTH } from "../../api/limits.ts";
import type { MergedWork } from "../../api/work.ts";
import { InputError, quote } from "../../base/errors.ts";
import { type Language, localized } from "../../base/language.ts";
import { fatesOf, isNamesake } from "../../shared/work/merge-strategies.ts";
import type { WorkStrategy, WorkVersion } from "../../shared/work/work.ts";
import { isoTime, type Moment, type Row } from "../database/schema.ts";
import { withinAllowance } from "../garage/allowance.ts";
import { addStrategy } from "../garage/strategies.ts";
import { readDrafts, requireDraftSize, type TakenOver } from "../garage/take-over.ts";
import { addVersions, newestThatFit, versionsOf } from "../garage/versions.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import type { ReadWork } from "../threads/read-work.ts";
import { keepLessons, type MarkedLessons, markLessons } from "./lessons.ts";

/** A work file as a garage would hold it. */
export interface Luggage {
  readonly strategies: readonly TakenOver[];
  readonly lessons: MarkedLessons;
}

/** All that can be done before the write, which holds the lock. */
export async function unpack(
  services: Services,
  owner: PlayerRow,
  { strategies, lessons }: ReadWork,
): Promise<Luggage> {
  for (const { id, source } of lessons) requireSize(id, source);
  for (const { name, source, versions } of strategies) {
    for (const text of [{ source }, ...versions]) requireSize(name, text.source);
    await setImmediate();
  }
  return {
    strategies: await forGarage(strategies, services.now()),
    lessons: await markLessons(services, owner, lessons),
  };
}

function requireSize(name: string, text: string): void {
  try {
    requireDraftSize(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = localized((language) => `${quote(name)}: ${error.text[language]}`);
    throw new Refusal(400, error.code, cause, { key: "source" });
  }
}

function forGarage(strategies: readonly WorkStrategy[], now: Moment): Promise<TakenOver[]> {
  const shortened = (name: string): string => name.slice(0, MAX_STRATEGY_NAME_LENGTH).replace(/\p{Cs}$/u, "");
  const drafts = strategies.map(({ name, source, versions }) => ({
    name: shortened(name),
    source,
    versions: [...versions],
  }));
  return readDrafts(drafts, now);
}

/** Into the account of `write.player`. Merging the same twice adds nothing. */
export async function mergeWork(write: PlayerWrite, luggage: Luggage, language: Language): Promise<MergedWork> {
  const { changed, newlySolved, setAside } = await keepLessons(write, luggage.lessons, language);
  const { added, continued } = await mergeStrategies(write, luggage.strategies);
  const aside = await mergeStrategies(write, await forGarage(setAside, write.now));
  return { added, continued, lessons: changed.length, solved: newlySolved, setAside: aside.added + aside.continued };
}

type Held = WorkStrategy & { readonly row: Row<"strategies"> };

async function mergeStrategies(
  write: PlayerWrite,
  strategies: readonly TakenOver[],
): Promise<Pick<MergedWork, "added" | "continued">> {
  const brought = strategies.map(({ name, source, draft, history }) => ({
    name,
    source: draft ?? source,
    versions: history.map((version) => ({ source: version.source, savedAt: isoTime(version.savedAt) })),
  }));
  const fates = fatesOf(await namesakesOf(write, brought), brought);
  const steps = strategies.flatMap((strategy, index) => {
    const fate = fates[index];
    if (fate?.kind === "known") return [];
    // A history that is full would drop its oldest versions to make room.
    return fate?.kind === "continued" && hasRoom(fate.held, fate.added)
      ? { strategy, onto: fate.held.row, history: strategy.history.slice(strategy.history.length - fate.added.length) }
      : { strategy, onto: undefined, history: strategy.history };
  });
  const continued = steps.filter(({ onto }) => onto).length;
  const texts = steps.flatMap(({ history }) => history.map(({ source }) => source));
  const { db, player, now } = write;
  await withinAllowance(write, texts, async () => {
    for (const { strategy, onto, history } of steps) {
      if (onto) {
        const { source, draft } = strategy;
        if (history.length > 0) await addVersions(db, onto.id, onto.version + 1, history);
        const counts = { version: onto.version + history.length, revision: onto.revision + 1, updated_at: now };
        await db
          .updateTable("strategies")
          .set({ source, draft, ...counts })
          .where("id", "=", onto.id)
          .execute();
      } else await addStrategy(db, player.id, strategy, now);
      // SQLite never yields by itself, and a large file must not hold up those who only read.
      await setImmediate();
    }
  });
  return { added: steps.length - continued, continued };
}

function hasRoom(held: Held, added: readonly WorkVersion[]): boolean {
  const history = [...held.versions, ...added];
  return newestThatFit(history, ({ source }) => source.length).length === history.length;
}

async function namesakesOf({ db, player }: PlayerWrite, brought: readonly WorkStrategy[]): Promise<Held[]> {
  const owned = db.selectFrom("strategies").where("player_id", "=", player.id);
  const held: Held[] = [];
  for (const { id, name } of await owned.select(["id", "name"]).orderBy("id").execute()) {
    if (!brought.some((strategy) => isNamesake(name, strategy.name))) continue;
    const row = await owned.selectAll().where("id", "=", id).executeTakeFirstOrThrow();
    held.push({ row, name, source: row.draft ?? row.source, versions: await versionsOf(db, id) });
    await setImmediate();
  }
  return held;
}
