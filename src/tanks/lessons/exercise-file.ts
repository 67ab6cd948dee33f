import { InputError } from "../../base/errors.ts";
import { type JsonValue, readJson } from "../../base/json.ts";
import { LANGUAGES, type Localized, localized } from "../../base/language.ts";
import { KIB, readText, type Source } from "../../base/text.ts";
import { countStarts } from "../duel/starts.ts";
import { type Field, parseField, printField } from "../field/field.ts";
import { MAX_LEVEL } from "../field/figures.ts";
import { DEFAULT_SETTINGS, MAX_SETTING, MAX_TANKS, MIN_TANKS, SETTING_KEYS, type Settings } from "../field/settings.ts";
import { requireSeats } from "../field/start.ts";
import { parseStrategy } from "../language/parse.ts";
import { printStrategy } from "../language/print.ts";
import { STRATEGY_LIMITS, type Strategy, usesChance } from "../language/strategy.ts";
import { GOAL_KINDS, type Goal, type Lesson } from "./lesson.ts";
import { ALLOWABLE, WORD_KINDS, type WordList } from "./words.ts";

const FORMAT = "caselle-exercise";
/** Version 2 added `level` and `tanks`. */
const VERSION = 2;

/** A brief and its hints fit one printed page, and the starts and turns keep a judgement quick. */
export const EXERCISE_LIMITS = {
  bytes: 128 * KIB,
  title: 80,
  brief: 1000,
  hint: 300,
  hints: 5,
  starts: 10_000,
  turns: DEFAULT_SETTINGS.turns,
} as const;

/** No built-in lesson's id is like this. */
export const EXERCISE_ID = /^x-[a-z0-9-]{4,40}$/;

export interface Exercise {
  readonly lesson: Lesson;
  /** Its author's, as typed. Only a copy for a colleague has it. */
  readonly solution?: string | undefined;
}

export function parseExercise(source: Source): Exercise {
  const file = readJson(source, EXERCISE_LIMITS.bytes);
  requireKnownFormat(file);
  const { id, title, brief, hints, field, settings, level, tanks, opponent, starter, goal, solution } = file.object(
    ["format", "version", "id", "title", "field", "opponent", "goal"],
    ["brief", "hints", "settings", "level", "tanks", "starter", "solution"],
  );
  const rival = opponent.object(["name", "rules"]);
  const count = tanks?.whole(MIN_TANKS, MAX_TANKS);
  const lesson = {
    id: readId(id),
    title: readWording(title, 1, EXERCISE_LIMITS.title),
    brief: brief ? readWording(brief, 0, EXERCISE_LIMITS.brief) : localized(() => ""),
    hints: hints ? readHints(hints) : [],
    field: field.embedded((text) => requireFit(parseField(text), count)),
    settings: settings && readSettings(settings),
    level: level?.whole(1, MAX_LEVEL),
    tanks: count,
    opponent: {
      title: readWording(rival.name, 1, EXERCISE_LIMITS.title),
      strategy: rival.rules.embedded((text) => requireNoChance(parseStrategy(text))),
    },
    starter: starter?.embedded(parseStrategy) ?? parseStrategy(""),
    goal: readGoal(goal),
  };
  return { lesson, solution: solution?.embedded((text) => readText(text, STRATEGY_LIMITS.bytes)) };
}

export function printExercise({ lesson, solution }: Exercise): string {
  const { id, title, brief, hints, field, settings, level, tanks, opponent, starter, goal } = lesson;
  const wording = (text: Localized): Localized | string => (text.en === text.it ? text.en : text);
  const file = {
    format: FORMAT,
    version: level === undefined && tanks === undefined ? 1 : VERSION,
    id,
    title: wording(title),
    brief: wording(brief),
    hints: hints.map(wording),
    field: printField(field),
    settings,
    level,
    tanks,
    opponent: { name: wording(opponent.title), rules: printStrategy(opponent.strategy) },
    starter: printStrategy(starter),
    goal,
    solution,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** A field must seat the tanks, and have few enough starts. */
export function requireFit(field: Field, tanks = MIN_TANKS): Field {
  requireSeats(field, tanks);
  const [count, most] = [countStarts(field), EXERCISE_LIMITS.starts];
  if (count <= most) return field;
  throw new InputError("too-many-starts", {
    en: `zones 1 and 2 make ${count} starts, and an exercise has at most ${most}: make them smaller`,
    it: `le zone 1 e 2 danno ${count} partenze, e un esercizio ne ha al massimo ${most}: riducile`,
  });
}

export function requireNoChance(opponent: Strategy): Strategy {
  if (!usesChance(opponent)) return opponent;
  throw new InputError("opponent-chance", {
    en: "an exercise is judged exactly, so its opponent cannot use chance",
    it: "un esercizio si giudica in modo esatto, quindi l'avversario non può usare la probabilità",
  });
}

/** Before any other key, so that a file from a later release is called newer, and not damaged. */
function requireKnownFormat(file: JsonValue): void {
  const [format, version] = [file.peek("format"), file.peek("version")];
  if (format?.string().trim().toLowerCase() !== FORMAT) {
    throw (format ?? file).error("not-an-exercise", {
      en: "this file is not a Caselle exercise",
      it: "questo file non è un esercizio di Caselle",
    });
  }
  if (!version || version.whole(1, Number.MAX_SAFE_INTEGER) <= VERSION) return;
  throw version.error("newer-exercise", {
    en: "a newer Caselle saved this exercise: update Caselle to open it",
    it: "questo esercizio viene da un Caselle più recente: aggiorna Caselle per aprirlo",
  });
}

function readId(value: JsonValue): string {
  const id = value.string().trim().toLowerCase();
  if (EXERCISE_ID.test(id)) return id;
  throw value.error("wrong-value", {
    en: '"id" must be "x-" and then 4 to 40 letters, digits and dashes',
    it: '"id" deve essere "x-" seguito da 4-40 tra lettere, cifre e trattini',
  });
}

/** One text for both languages, or one for each. */
function readWording(value: JsonValue, least: 0 | 1, most: number): Localized {
  return localized((language) => {
    const part = value.isText ? value : value.object(LANGUAGES)[language];
    const text = part.embedded((typed) => readText(typed, EXERCISE_LIMITS.bytes)).trim();
    if (text.length >= least && text.length <= most) return text;
    throw part.error("wrong-value", {
      en: `"${part.path}" must have ${least} to ${most} characters, not ${text.length}`,
      it: `"${part.path}" deve avere da ${least} a ${most} caratteri, non ${text.length}`,
    });
  });
}

function readHints(value: JsonValue): Localized[] {
  const hints = value.list();
  if (hints.length <= EXERCISE_LIMITS.hints) return hints.map((hint) => readWording(hint, 1, EXERCISE_LIMITS.hint));
  throw value.error("wrong-value", {
    en: `an exercise has at most ${EXERCISE_LIMITS.hints} hints`,
    it: `un esercizio ha al massimo ${EXERCISE_LIMITS.hints} suggerimenti`,
  });
}

function readSettings(value: JsonValue): Partial<Settings> {
  const { turns, bombs, shots } = value.object([], SETTING_KEYS);
  return {
    turns: turns?.whole(1, EXERCISE_LIMITS.turns),
    bombs: bombs?.whole(0, MAX_SETTING),
    shots: shots?.isNull ? undefined : shots?.whole(0, MAX_SETTING),
  };
}

function readGoal(value: JsonValue): Goal {
  const given = value.object(["kind"], ["percent", "byTurn", "mostRules", "words"]);
  const kind = given.kind.oneOf(GOAL_KINDS);
  if (kind === "unhit" && given.byTurn) {
    throw given.byTurn.error("wrong-value", {
      en: '"byTurn" is for a goal that wins: for a shorter battle, set "settings.turns"',
      it: '"byTurn" vale per un obiettivo di vittoria: per una battaglia più breve, usa "settings.turns"',
    });
  }
  return {
    kind,
    percent: given.percent?.whole(1, 100) ?? 100,
    byTurn: given.byTurn?.whole(1, EXERCISE_LIMITS.turns),
    mostRules: given.mostRules?.whole(1, STRATEGY_LIMITS.rules),
    words: given.words && readWords(given.words),
  };
}

function readWords(value: JsonValue): WordList {
  const lists = value.object(WORD_KINDS);
  const read = (kind: keyof WordList): string[] => {
    const known = [...ALLOWABLE[kind].keys()];
    const named = lists[kind].list().map((name) => name.oneOf(known));
    return known.filter((name) => named.includes(name));
  };
  return { conditions: read("conditions"), actions: read("actions") };
}
