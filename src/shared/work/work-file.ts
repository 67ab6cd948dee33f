import { at, InputError, quote } from "../../base/errors.ts";
import { type JsonValue, readJson } from "../../base/json.ts";
import { describeSize, type Source } from "../../base/text.ts";
import { parseUnfinishedBoard } from "../../goose/board-file.ts";
import { parseField, printField } from "../../tanks/field/field.ts";
import { parseExercise, printExercise } from "../../tanks/lessons/exercise-file.ts";
import { asciiJson, nameIn, requireVersion, textIn } from "./carried.ts";
import {
  WORK_FORMAT,
  WORK_LIMITS,
  type Work,
  type WorkCourse,
  type WorkLesson,
  type WorkStrategy,
  type WorkVersion,
} from "./work.ts";

const LISTS = ["exercises", "lessons", "strategies", "fields", "boards"] as const;
/** With this many, a file still has fewer values than `readJson` takes. */
const MOST_VERSIONS = 50_000;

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
  const keys = file.object(["format", "version"], ["owner", "course", ...LISTS]);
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
    course: keys.course && readCourse(keys.course),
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
  return { source: textIn(source), savedAt: timeIn(savedAt) };
}

function timeIn(savedAt: JsonValue): string {
  const time = savedAt.string().trim();
  const [, day, clock, zone] = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]{5,18})(Z|[+-]\d\d:?\d\d)$/.exec(time) ?? [];
  const moment = zone ? Date.parse(`${day}T${clock}${zone.replace(/(\d\d)(\d\d)/, "$1:$2")}`) : Number.NaN;
  if (!Number.isNaN(moment)) return new Date(moment).toISOString();
  throw savedAt.error("wrong-value", {
    en: `${quote(savedAt.path)} must be a time such as "2026-03-01T09:30:00Z", not ${quote(time)}`,
    it: `${quote(savedAt.path)} deve essere un orario come "2026-03-01T09:30:00Z", non ${quote(time)}`,
  });
}

function readLessons(values: readonly JsonValue[]): WorkLesson[] {
  const lessons = new Map<string, WorkLesson>();
  for (const value of values) {
    const keys = value.object(["id", "source"], ["solution", "history"]);
    const id = nameIn(keys.id);
    if (lessons.has(id)) {
      throw keys.id.error("repeated-lesson", {
        en: `the lesson ${quote(id)} appears twice`,
        it: `la lezione ${quote(id)} compare due volte`,
      });
    }
    const history = keys.history
      ?.list()
      .map((each) => each.string())
      .filter((each) => /^\w{1,7}$/.test(each));
    lessons.set(id, { id, source: textIn(keys.source), solution: keys.solution && textIn(keys.solution), history });
  }
  return [...lessons.values()];
}

function readCourse(value: JsonValue): WorkCourse {
  const { savedAt, work, comments } = value.object(["savedAt"], ["work", "comments"]);
  return {
    savedAt: timeIn(savedAt),
    work: (work?.list() ?? []).map((item) => {
      const { lesson, due } = item.object(["lesson"], ["due"]);
      const day = due?.string().trim();
      if (!due || (day && /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day))))
        return { lesson: nameIn(lesson), due: day ?? null };
      throw due.error("wrong-value", {
        en: `${quote(due.path)} must be a day such as "2027-01-15"`,
        it: `${quote(due.path)} deve essere un giorno come "2027-01-15"`,
      });
    }),
    comments: (comments?.list() ?? []).map((item) => {
      const { lesson, text } = item.object(["lesson", "text"]);
      return { lesson: nameIn(lesson), text: textIn(text) };
    }),
  };
}

/** One file that `parseWork` opens or, for work that no file could hold, several. Nothing is left out. */
export function printWork(work: Work): string[] {
  const { owner, course, exercises, fields } = work;
  const strategies = work.strategies.map(({ name, source, versions }) => ({
    name,
    source,
    versions: versions.map(({ source, savedAt }) => ({ source, savedAt })),
  }));
  const lessons = work.lessons.map(({ id, source, solution, history }) => ({ id, source, solution, history }));
  const file = {
    ...WORK_FORMAT,
    // A take-home copy that is never updated goes on opening what has nothing new in it.
    version: course || lessons.some(({ history }) => history) ? WORK_FORMAT.version : 1,
    owner,
    strategies,
    lessons,
    exercises,
    course: course && { ...course, work: course.work.map(({ lesson, due }) => ({ lesson, due: due ?? undefined })) },
    fields,
    boards: work.boards.map((board) => JSON.stringify(board)),
  };
  const text = `${asciiJson(file, 2)}\n`;
  const versions = strategies.reduce((sum, { versions }) => sum + versions.length, 0);
  const areFew = versions <= MOST_VERSIONS && LISTS.every((key) => (work[key]?.length ?? 0) <= WORK_LIMITS[key]);
  return areFew && text.length <= WORK_LIMITS.bytes ? [text] : halvesOf(work).flatMap(printWork);
}

function halvesOf(work: Work): Work[] {
  const items = LISTS.flatMap((key) => (work[key] ?? []).map((item) => ({ key, item })));
  if (items.length > 1) {
    return [items.slice(0, items.length >> 1), items.slice(items.length >> 1)].map((half) => ({
      ...work,
      ...Object.fromEntries(
        LISTS.map((list) => [list, half.filter(({ key }) => key === list).map(({ item }) => item)]),
      ),
    }));
  }
  const [strategy] = work.strategies;
  const middle = (strategy?.versions.length ?? 0) >> 1;
  if (strategy && strategy.versions.length > 2) {
    // Both halves have the middle version, so opening the second continues the first.
    const older = {
      ...strategy,
      source: at(strategy.versions, middle).source,
      versions: strategy.versions.slice(0, middle + 1),
    };
    return [older, { ...strategy, versions: strategy.versions.slice(middle) }].map((half) => ({
      ...work,
      strategies: [half],
    }));
  }
  const size = describeSize(WORK_LIMITS.bytes);
  throw new InputError("too-large", {
    en: `one text in this work is larger than the ${size} that a file holds`,
    it: `un testo di questo lavoro supera gli ${size} di un file`,
  });
}
