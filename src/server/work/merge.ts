import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { MAX_STRATEGY_NAME_LENGTH } from "../../api/limits.ts";
import type { MergedWork } from "../../api/work.ts";
import { at, attempt, quote } from "../../base/errors.ts";
import { type Language, localized } from "../../base/language.ts";
import type { WorkStrategy, WorkVersion } from "../../shared/work/work.ts";
import type { Moment } from "../database/schema.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import {
  type BroughtStrategy,
  beginMerging,
  mergeStrategies,
  readDrafts,
  requireDraftSize,
} from "../strategies/merge.ts";
import { newestThatFit } from "../strategies/versions.ts";
import type { ReadWork } from "../threads/read-work.ts";
import { keepLessons, markLessons, planLessons } from "./lessons.ts";

/** A write for the account that the file goes into. */
export type OwnersWrite = <Result>(through: Services, work: (write: PlayerWrite) => Promise<Result>) => Promise<Result>;

/** Merging the same twice adds nothing. Only the last write goes through `finishing`. */
export async function mergeWork(
  { services, finishing, inWrite }: { services: Services; finishing: Services; inWrite: OwnersWrite },
  owner: PlayerRow,
  { strategies, lessons }: ReadWork,
  language: Language,
): Promise<MergedWork> {
  for (const { id, source } of lessons) requireSize(id, source);
  for (const { name, source, versions } of strategies) {
    for (const text of [{ source }, ...versions]) requireSize(name, text.source);
    await setImmediate();
  }
  const brought = await readStrategies(strategies.flatMap(withEarlierApart), services.now());
  const marked = await markLessons(services, owner, lessons);
  // Reading rules is slow, so what will be set aside is read before the lock, and again only if it has changed since.
  const expected = (await planLessons(services.database.read, owner.id, marked, language)).setAside;
  const readAhead = await readStrategies(expected, services.now());
  const finish = await beginMerging(
    services.database.read,
    owner,
    brought,
    (work) => inWrite(services, work),
    readAhead,
  );
  return inWrite(finishing, async (write) => {
    const { changed, newlySolved, setAside } = await keepLessons(write, marked, language);
    const { added, continued } = await finish(write);
    const texts = isDeepStrictEqual(setAside, expected) ? readAhead : await readStrategies(setAside, write.now);
    const aside = await mergeStrategies(write, texts);
    return { added, continued, lessons: changed.length, solved: newlySolved, setAside: aside.added + aside.continued };
  });
}

function requireSize(name: string, text: string): void {
  const [, fault] = attempt(() => requireDraftSize(text));
  if (!fault) return;
  const cause = localized((language) => `${quote(name)}: ${fault.text[language]}`);
  throw new Refusal(400, fault.code, cause, { key: "source" });
}

/** Versions that one strategy's history has no room for become strategies of their own, numbered from the oldest. */
function withEarlierApart(strategy: WorkStrategy): WorkStrategy[] {
  const lengthOf = ({ source }: Pick<WorkVersion, "source">): number => source.length;
  const { name, source, versions } = strategy;
  // The text becomes one more version, unless it is the last.
  const extra = versions.at(-1)?.source === source ? [] : [{ source }];
  const earlier = versions.slice(
    0,
    versions.length + extra.length - newestThatFit([...versions, ...extra], lengthOf).length,
  );
  const parts = [{ ...strategy, versions: versions.slice(earlier.length) }];
  while (earlier.length > 0) {
    const part = earlier.splice(0, newestThatFit(earlier.toReversed(), lengthOf).length);
    const numbered = `${shortened(name, MAX_STRATEGY_NAME_LENGTH - 6)} (${parts.length})`;
    parts.push({ name: numbered, source: at(part, part.length - 1).source, versions: part });
  }
  return parts;
}

const shortened = (name: string, length: number): string => name.slice(0, length).replace(/\p{Cs}$/u, "");

function readStrategies(strategies: readonly WorkStrategy[], now: Moment): Promise<BroughtStrategy[]> {
  const drafts = strategies.map(({ name, source, versions }) => ({
    name: shortened(name, MAX_STRATEGY_NAME_LENGTH),
    source,
    versions: [...versions],
  }));
  return readDrafts(drafts, now);
}
