import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { LANGUAGES, type Language } from "../../../base/language.ts";
import { VERB_NAMES, VERBS } from "../../../tanks/language/actions.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { printAction, printCondition, printKeyword, printMode } from "../../../tanks/language/print.ts";
import { QUANTITIES } from "../../../tanks/language/quantities.ts";
import { SENSOR_NAMES, SENSORS } from "../../../tanks/language/sensors.ts";
import { modesOf, STRATEGY_LIMITS } from "../../../tanks/language/strategy.ts";
import { COMMENT_MARK, splitLine, type Token } from "../../../tanks/language/tokens.ts";
import { hasSlot, KEYWORDS, type Keyword } from "../../../tanks/language/word.ts";
import { directionsOf } from "./palette-parts.tsx";

function keywordOf({ text }: Token): Keyword | undefined {
  const keywords = Object.keys(KEYWORDS) as Keyword[];
  return keywords.find((keyword) =>
    LANGUAGES.some((language) => KEYWORDS[keyword][language].some((word) => word === text)),
  );
}

const opensAction = (token: Token): boolean => ["action", "otherwise"].includes(keywordOf(token) ?? "");

export const highlighting: Extension = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = new RangeSetBuilder<Decoration>();
  const mark = (from: number, to: number, role: string): void =>
    marks.add(from, to, Decoration.mark({ class: `code-${role}` }));
  for (let number = 1; number <= doc.lines && doc.length <= STRATEGY_LIMITS.bytes; number++) {
    const { from, to, text } = doc.line(number);
    const { tokens, comment } = splitLine(text);
    let part = "condition";
    for (const token of tokens) {
      const role = keywordOf(token) ? "keyword" : token.kind === "word" ? part : "number";
      mark(from + token.start, from + token.start + token.typed.length, role);
      if (opensAction(token)) part = "action";
    }
    if (comment !== undefined) mark(from + text.search(COMMENT_MARK), to, "comment");
  }
  return marks.finish();
});

/** An open list follows each key at once. Left to ask again, it would ignore Tab and clicks for a moment. */
export function complete(context: CompletionContext, pageLanguage: Language): CompletionResult | null {
  const result = phrasesAt(context, pageLanguage);
  return result && { ...result, update: (_current, _from, _to, next) => complete(next, pageLanguage) };
}

/** Offers whole phrases, in the language that the line began in. */
function phrasesAt(context: CompletionContext, pageLanguage: Language): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const { tokens, comment } = splitLine(before);
  if (comment !== undefined || (before.trim() === "" && !context.explicit)) return null;
  const typing = /\p{L}*$/u.exec(before)?.[0] ?? "";
  const settled = typing ? tokens.slice(0, -1) : tokens;
  const first = settled.find((token) => token.kind === "word")?.text;
  const language =
    first === undefined ? pageLanguage : ["se", "altrimenti", "quando", "senno"].includes(first) ? "it" : "en";
  const keywords = (...names: Keyword[]): Completion[] =>
    names.map((name, index) => ({
      label: printKeyword(name, language),
      apply: `${printKeyword(name, language)} `,
      boost: -index,
    }));
  const wordStart = context.pos - typing.length;
  if (first === undefined) return { from: wordStart, options: keywords("if", "otherwise") };

  const modes = modesOf(readStrategy(context.state.doc.toString()).strategy);
  const acting = settled.findLastIndex(opensAction);
  const joint = settled.find((token, index) => acting >= 0 && index > acting && keywordOf(token) === "and");
  if (joint && !settled.slice(acting).some((token) => keywordOf(token) === "if")) {
    const typed = before.slice(joint.start).toLowerCase();
    const labels = modes.map((name) => `${printKeyword("switch", language)} ${printMode(name, language)}`);
    // A name that is only being typed is already among the modes: it must not hold up Enter.
    if (labels.includes(typed.trim())) return null;
    const options = [...keywords("switch"), ...labels.map((label) => ({ label }))];
    return { from: line.from + joint.start, options: options.filter(({ label }) => label.startsWith(typed)) };
  }

  const opener = settled.findLast((token) => token.text === "(" || (keywordOf(token) ?? "within") !== "within");
  if (!opener) return null;
  const phrase = before.slice(opener.start + opener.typed.length).trimStart();
  const from = context.pos - phrase.length;
  const startingWith = (options: Completion[]): Completion[] =>
    options.filter(({ label }) => label.startsWith(phrase.toLowerCase()) && label !== phrase.toLowerCase());
  if (opensAction(opener)) {
    // A finished rule, however it is spelled, offers nothing, so that Enter starts the next one.
    const isFinished = readStrategy(`otherwise ${phrase}`).errors.length === 0;
    return isFinished ? null : { from, options: actions(language, pageLanguage) };
  }
  const options = [...conditions(language, pageLanguage, modes), ...keywords("not")];
  const isWhole =
    phrase !== "" &&
    readStrategy(`if ${before.slice(from - line.from, wordStart - line.from).replace(/\)/g, "")} then wait`).errors
      .length === 0;
  if (isWhole && startingWith(options).length === 0)
    return { from: wordStart, options: keywords("action", "and", "or") };
  return { from, options };
}

function actions(language: Language, helpLanguage: Language): Completion[] {
  return VERB_NAMES.flatMap((verb) => {
    const directions = directionsOf(VERBS[verb]);
    return (directions.length > 0 ? directions : [undefined]).map((direction) => ({
      label: printAction({ verb, direction }, language),
      info: VERBS[verb].help[helpLanguage],
    }));
  });
}

function conditions(language: Language, helpLanguage: Language, modes: readonly string[]): Completion[] {
  const sensors = SENSOR_NAMES.flatMap((sensor) => {
    const directions = directionsOf(SENSORS[sensor]);
    const amount = sensor === "chance" ? 50 : undefined;
    const slots = hasSlot(SENSORS[sensor], "NAME")
      ? modes.map((mode) => ({ mode }))
      : directions.map((direction) => ({ direction }));
    return (slots.length > 0 ? slots : [{ amount }]).map((filled) => ({
      label: printCondition({ kind: "sensor", sensor, ...filled }, language),
      info: SENSORS[sensor].help[helpLanguage],
      boost: SENSORS[sensor].isOriginal ? 1 : 0,
    }));
  });
  const quantities = Object.values(QUANTITIES).map(({ spelling, help }) => ({
    label: spelling[language],
    info: help[helpLanguage],
  }));
  return [...sensors, ...quantities].map((option) => ({ ...option, apply: `${option.label} ` }));
}
