import { at, InputError, type Place } from "../../base/errors.ts";
import { LANGUAGES, type Language, localized } from "../../base/language.ts";
import { VERB_NAMES, VERBS } from "./actions.ts";
import { Cursor } from "./cursor.ts";
import { type Phrase, Phrasebook, phrase, phrasesOf, takeWhole } from "./phrases.ts";
import { OPERATORS, type Operator, QUANTITIES, QUANTITY_NAMES, type QuantityName } from "./quantities.ts";
import { SENSOR_NAMES, SENSORS, type SensorName } from "./sensors.ts";
import type { BareRule } from "./strategy.ts";
import { type Action, type Comparison, type Condition, STRATEGY_LIMITS } from "./strategy.ts";
import { KEYWORDS, type Keyword } from "./word.ts";

const VERB_PHRASES = new Phrasebook(
  VERB_NAMES.flatMap((verb): Phrase<Action>[] => [
    ...phrasesOf({ verb }, VERBS[verb]),
    ...Object.entries(VERBS[verb].idioms ?? {}).map(([spelling, direction]) => phrase({ verb, direction }, spelling)),
  ]),
);
const QUANTITY_PHRASES = new Phrasebook(QUANTITY_NAMES.flatMap((name) => phrasesOf(name, QUANTITIES[name])));
const SENSOR_PHRASES = new Phrasebook(
  SENSOR_NAMES.flatMap((sensor): Phrase<{ sensor: SensorName; denied: boolean }>[] => {
    const { denial = {}, alsoDenials = [] } = SENSORS[sensor];
    const denials = [...Object.values(denial), ...alsoDenials].map((spelling) =>
      phrase({ sensor, denied: true }, spelling),
    );
    return [...phrasesOf({ sensor, denied: false }, SENSORS[sensor]), ...denials];
  }),
);

const phrasesFor = (keyword: Keyword): Phrase<{ keyword: Keyword; language: Language }>[] =>
  LANGUAGES.flatMap((language) => KEYWORDS[keyword][language].map((each) => phrase({ keyword, language }, each)));
const KEYWORD_PHRASES = new Map(Object.keys(KEYWORDS).map((key) => [key, new Phrasebook(phrasesFor(key as Keyword))]));
const OPENING_PHRASES = new Phrasebook([...phrasesFor("otherwise"), ...phrasesFor("if")]);
const SWITCH_PHRASES = new Phrasebook(
  LANGUAGES.flatMap((language) =>
    KEYWORDS.switch[language].flatMap((spelling, index) => [
      phrase(null, `${spelling} NAME`, index === 0 ? language : undefined),
      phrase(null, `${spelling} mode|modo NAME`),
    ]),
  ),
);

/** A rule that lacks just one word, which belongs at the error's column. */
export class MissingWord extends InputError {
  readonly word: string;

  constructor(error: InputError, place: Place, word: string) {
    super(error.code, error.text, place);
    this.word = word;
  }
}

/** Reads one line's tokens. @throws InputError */
export function parseRule(cursor: Cursor): BareRule {
  skipNumbering(cursor);
  const opening = OPENING_PHRASES.take(cursor)?.meaning;
  if (!opening) {
    cursor.expect({ en: '"if" or "otherwise"', it: '"se" o "altrimenti"' });
    throw cursor.stuck();
  }
  cursor.language = opening.language;
  const condition = opening.keyword === "if" ? parseGroup(cursor, "or", 0) : null;
  if (!takeKeyword(cursor, "action") && condition) throw missingThen(cursor);
  const action = parseAction(cursor);
  // In "shoot and wait", the fault is the second action, and not a missing "switch".
  const hasSecondAction = VERB_PHRASES.take(new Cursor(cursor.tokens.slice(cursor.position + 1), 0));
  const switchTo = hasSecondAction ? undefined : SWITCH_PHRASES.take(cursor)?.slots.mode;
  if (cursor.next === undefined) return { condition, action, ...(switchTo && { switchTo }) };
  cursor.expect({ en: "the end of the rule (one action a line)", it: "la fine della regola (un'azione per riga)" });
  throw cursor.stuck();
}

/** "1.", "2)" and bullets. The order of the lines is what counts, and not these numbers. */
function skipNumbering(cursor: Cursor): void {
  if (cursor.next?.kind === "number") cursor.position++;
  if (/^[-.):*•°]$/.test(cursor.next?.text ?? "")) cursor.position++;
}

function missingThen(cursor: Cursor): InputError {
  expectKeywords(cursor, ["action", "and", "or"]);
  const error = cursor.stuck();
  if (cursor.next?.text === ",") cursor.position++;
  const place = cursor.placeOf(cursor.position);
  return VERB_PHRASES.take(cursor) ? new MissingWord(error, place, KEYWORDS.action[cursor.language][0]) : error;
}

function takeKeyword(cursor: Cursor, keyword: Keyword): boolean {
  return KEYWORD_PHRASES.get(keyword)?.take(cursor) !== undefined;
}

function expectKeywords(cursor: Cursor, keywords: readonly Keyword[]): void {
  for (const keyword of keywords) cursor.expect(localized(() => `"${KEYWORDS[keyword][cursor.language][0]}"`));
}

function parseAction(cursor: Cursor): Action {
  const match = VERB_PHRASES.take(cursor);
  if (match) return { ...match.meaning, ...match.slots };
  cursor.expect({ en: "an action (shoot, move, turn, drop bomb…)", it: "un'azione (spara, vai, gira, lascia bomba…)" });
  throw cursor.stuck();
}

function parseGroup(cursor: Cursor, kind: "and" | "or", depth: number): Condition {
  const parts: Condition[] = [];
  do parts.push(kind === "or" ? parseGroup(cursor, "and", depth) : parseTerm(cursor, depth));
  while (takeKeyword(cursor, kind));
  return parts.length === 1 ? at(parts, 0) : { kind, parts };
}

function parseTerm(cursor: Cursor, depth: number): Condition {
  const start = cursor.position;
  const deeper = (): number => {
    if (depth < STRATEGY_LIMITS.depth) return depth + 1;
    const cause = {
      en: `parentheses and "not" may be nested at most ${STRATEGY_LIMITS.depth} deep`,
      it: `parentesi e "non" si possono annidare al massimo ${STRATEGY_LIMITS.depth} volte`,
    };
    throw cursor.error("too-deep", cause, start);
  };

  const match = SENSOR_PHRASES.take(cursor);
  if (match) {
    const test: Condition = { kind: "sensor", sensor: match.meaning.sensor, ...match.slots };
    return match.meaning.denied && deeper() ? { kind: "not", of: test } : test;
  }
  const quantity = QUANTITY_PHRASES.take(cursor);
  if (quantity) return parseComparison(cursor, quantity.meaning);
  if (takeKeyword(cursor, "not")) return { kind: "not", of: parseTerm(cursor, deeper()) };
  if (cursor.take(["("])) {
    const inner = parseGroup(cursor, "or", deeper());
    if (cursor.take([")"])) return inner;
    cursor.expect(localized(() => '")"'));
    expectKeywords(cursor, ["and", "or"]);
  } else {
    cursor.expect({
      en: "a condition (enemy ahead, obstacle left, my life < 50%…)",
      it: "una condizione (nemico davanti, ostacolo a sinistra, mia vita < 50%…)",
    });
  }
  throw cursor.stuck();
}

function parseComparison(cursor: Cursor, left: QuantityName): Comparison {
  const operator = cursor.take(OPERATORS) as Operator | undefined;
  if (!operator) {
    cursor.expect({ en: "a comparison (<, <=, =, !=, >=, >)", it: "un confronto (<, <=, =, !=, >=, >)" });
    throw cursor.stuck();
  }
  const right = takeWhole(cursor, 0) ?? QUANTITY_PHRASES.take(cursor)?.meaning;
  if (right === undefined) {
    cursor.expect({ en: "a quantity (enemy life, turn…)", it: "una quantità (vita del nemico, turno…)" });
    throw cursor.stuck();
  }
  if (typeof right === "number" && cursor.next?.text === "%") {
    if (!QUANTITIES[left].isPercent) {
      const name = QUANTITIES[left].spelling[cursor.language];
      throw cursor.error("syntax", {
        en: `"${name}" is not a percentage: remove the "%"`,
        it: `"${name}" non è una percentuale: togli il "%"`,
      });
    }
    cursor.position++;
  }
  return { kind: "comparison", left, operator, right };
}
