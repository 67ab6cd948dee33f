import { InputError, quote } from "../../base/errors.ts";
import { type JsonValue, readJson } from "../../base/json.ts";
import { describeSize, type Source } from "../../base/text.ts";
import { parseUnfinishedBoard } from "../../goose/board-file.ts";
import { parseField, printField } from "../../tanks/arena/field.ts";
import { parseExercise, printExercise } from "../../tanks/lessons/exercise-file.ts";
import { asciiJson, nameIn, requireVersion, textIn } from "./carried.ts";
import { WORK_FORMAT, WORK_LIMITS, type Work, type WorkLesson, type WorkStrategy, type WorkVersion } from "./work.ts";

const LISTS = ["strategies", "lessons", "exercises", "fields", "boards"] as const;
/** With this many, a file still has fewer values than `readJson` takes. */
const MOST_VERSIONS = 60_000;

/** Reads a work file, however it was saved. Throws an `InputError` with the line and column of the first fault. */
export function parseWork(source: Source): Work {
  const file = readJson(source, WORK_LIMITS.bytes);
  const format = file.peek("format");
  if (format?.string().trim().toLowerCase() !== WORK_FORMAT.format) {
    throw (format ?? file).error("not-work", {
      en: 'this is not a file made by "Save my work"',
      it: 'questo non è un file creato con "Salva il mio lavoro"',
    });
  }
  requireVersion(file, WORK_FORMAT.version);
  const keys = file.object(["format", "version"], ["owner", ...LISTS]);
  const listed = (key: (typeof LISTS)[number]): JsonValue[] => {
    const items = keys[key]?.list() ?? [];
    items[WORK_LIMITS[key]]?.blame(() => requireFew(key, items.length));
    return items;
  };
  return {
    owner: keys.owner && nameIn(keys.owner),
    strategies: listed("strategies").map(readStrategy),
    lessons: readLessons(listed("lessons")),
    exercises: listed("exercises").map((file) => printExercise({ lesson: file.embedded(parseExercise).lesson })),
    fields: listed("fields").map((field) => printField(field.embedded(parseField))),
    boards: listed("boards").map((board) => board.embedded(parseUnfinishedBoard)),
  };
}

function requireFew(key: (typeof LISTS)[number], count: number): void {
  if (count <= WORK_LIMITS[key]) return;
  throw new InputError("too-large", {
    en: `a work file holds at most ${WORK_LIMITS[key]} "${key}", not ${count}`,
    it: `un file di lavoro contiene al massimo ${WORK_LIMITS[key]} "${key}", non ${count}`,
  });
}

function readStrategy(value: JsonValue): WorkStrategy {
  const { name, source, versions } = value.object(["name", "source"], ["versions"]);
  return { name: nameIn(name), source: textIn(source), versions: versions?.list().map(readVersion) ?? [] };
}

function readVersion(value: JsonValue): WorkVersion {
  const { source, savedAt } = value.object(["source", "savedAt"]);
  const time = savedAt.string().trim();
  const [, day, clock, zone] = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]{5,18})(Z|[+-]\d\d:?\d\d)$/.exec(time) ?? [];
  const moment = zone ? Date.parse(`${day}T${clock}${zone.replace(/(\d\d)(\d\d)/, "$1:$2")}`) : Number.NaN;
  if (!Number.isNaN(moment)) return { source: textIn(source), savedAt: new Date(moment).toISOString() };
  throw savedAt.error("wrong-value", {
    en: `${quote(savedAt.path)} must be a time such as "2026-03-01T09:30:00Z", not ${quote(time)}`,
    it: `${quote(savedAt.path)} deve essere un orario come "2026-03-01T09:30:00Z", non ${quote(time)}`,
  });
}

function readLessons(values: readonly JsonValue[]): WorkLesson[] {
  const lessons = new Map<string, WorkLesson>();
  for (const value of values) {
    const keys = value.object(["id", "source"], ["solution"]);
    const id = nameIn(keys.id);
    if (lessons.has(id)) {
      throw keys.id.error("repeated-lesson", {
        en: `the lesson ${quote(id)} appears twice`,
        it: `la lezione ${quote(id)} compare due volte`,
      });
    }
    lessons.set(id, { id, source: textIn(keys.source), solution: keys.solution && textIn(keys.solution) });
  }
  return [...lessons.values()];
}

export interface PrintedWork {
  readonly text: string;
  /** How many of the oldest versions had to be left out. */
  readonly leftOut: number;
}

/** A file that `parseWork` opens. Throws an `InputError` if the work is too large even with no versions. */
export function printWork(work: Work): PrintedWork {
  for (const key of LISTS) requireFew(key, work[key]?.length ?? 0);
  const { owner, lessons, exercises, fields } = work;
  const boards = work.boards.map((board) => JSON.stringify(board));
  const countIn = (strategies: Work["strategies"]): number =>
    strategies.reduce((sum, { versions }) => sum + versions.length, 0);
  for (let most = Math.max(0, ...work.strategies.map(({ versions }) => versions.length)); ; most >>= 1) {
    const strategies = work.strategies.map(({ name, source, versions }) => ({
      name,
      source,
      versions: versions.slice(Math.max(0, versions.length - most)).map(({ source, savedAt }) => ({ source, savedAt })),
    }));
    const text = `${asciiJson({ ...WORK_FORMAT, owner, strategies, lessons, exercises, fields, boards }, 2)}\n`;
    if (text.length <= WORK_LIMITS.bytes && countIn(strategies) <= MOST_VERSIONS) {
      return { text, leftOut: countIn(work.strategies) - countIn(strategies) };
    }
    if (most > 0) continue;
    const size = describeSize(WORK_LIMITS.bytes);
    throw new InputError("too-large", {
      en: `this work is larger than the ${size} that a file holds: export the longest strategies one by one, and delete them`,
      it: `questo lavoro supera gli ${size} di un file: esporta a una a una le strategie più lunghe, ed eliminale`,
    });
  }
}
