import { type Language, type Localized, listOf, localized } from "../../base/language.ts";
import { MAX_TANKS } from "../field/settings.ts";
import { printAction, printCondition, printMode } from "../language/print.ts";
import { QUANTITIES } from "../language/quantities.ts";
import type { Action, Condition } from "../language/strategy.ts";
import type { BombStock } from "./facts.ts";
import { rangeOf } from "./variables.ts";

export type ProblemCode =
  | "never-fires"
  | "melee-only"
  | "too-many-enemies"
  | "always-blocked"
  | "never-shoots"
  | "only-drowns"
  | "out-of-budget";

/** What the checker found, before it is given a place in the text. */
export interface Diagnosis {
  readonly severity: "warning" | "note";
  readonly code: ProblemCode;
  readonly text: Localized;
  /** The rules above that take all of this one's turns, from 1. */
  readonly coveredBy?: readonly number[];
}

const quoted = (condition: Condition, language: Language): string => `"${printCondition(condition, language)}"`;

function neverFires(cause: Localized): Diagnosis {
  const opening = { en: "This rule never fires in a duel", it: "Questa regola non scatta mai in un duello" };
  return {
    severity: "warning",
    code: "never-fires",
    text: localized((language) => `${opening[language]}: ${cause[language]}.`),
  };
}

export function covered(rules: readonly number[]): Diagnosis {
  const cause =
    rules.length === 1
      ? {
          en: `whenever it holds, rule ${rules[0]} holds too, and comes first`,
          it: `quando vale, vale anche la regola ${rules[0]}, che viene prima`,
        }
      : {
          en: `whenever it holds, one of rules ${listOf(rules, "and", "en")} holds too, and comes first`,
          it: `quando vale, vale anche una tra le regole ${listOf(rules, "and", "it")}, che viene prima`,
        };
  return { ...neverFires(cause), coveredBy: rules };
}

/** `parts` cannot hold together; just one cannot hold at all. */
export function impossible(parts: readonly Condition[]): Diagnosis {
  const list = (language: Language): string =>
    listOf(
      parts.map((part) => quoted(part, language)),
      "and",
      language,
    );
  if (parts.length > 1) {
    return neverFires({ en: `${list("en")} cannot hold together`, it: `${list("it")} non possono valere insieme` });
  }
  const bounds = parts[0] && boundsOf(parts[0]);
  return neverFires({
    en: `${list("en")} is never true${bounds?.en ?? ""}`,
    it: `${list("it")} non è mai vero${bounds?.it ?? ""}`,
  });
}

function boundsOf(condition: Condition): Localized | undefined {
  if (condition.kind === "not") return boundsOf(condition.of);
  if (condition.kind !== "comparison" || typeof condition.right !== "number") return undefined;
  const { least, most } = rangeOf(condition.left);
  const { en, it } = QUANTITIES[condition.left].spelling;
  if (least === most) return { en: `, as "${en}" is always ${least}`, it: `, perché "${it}" vale sempre ${least}` };
  return { en: `, as "${en}" goes from ${least} to ${most}`, it: `, perché "${it}" va da ${least} a ${most}` };
}

/** Adds the fact about bombs that a diagnosis rests on. */
export function givenStock(diagnosis: Diagnosis, { least, isStuck }: BombStock): Diagnosis {
  const fact = isStuck
    ? {
        en: `With ${least} bombs left, no rule drives the tank off the one that it has just dropped.`,
        it: `Con ${least} bombe rimaste, nessuna regola sposta il carro da quella che ha appena lasciato.`,
      }
    : {
        en: `These rules never leave the tank with fewer than ${least} bombs.`,
        it: `Con queste regole il carro non scende mai sotto le ${least} bombe.`,
      };
  return { ...diagnosis, text: localized((language) => `${diagnosis.text[language]} ${fact[language]}`) };
}

export function neverInMode(modes: readonly string[], hasDeadSwitch: boolean): Diagnosis {
  const names = localized((language) =>
    listOf(
      modes.map((mode) => `"${printMode(mode, language)}"`),
      "or",
      language,
    ),
  );
  return neverFires(
    hasDeadSwitch
      ? {
          en: `no rule that can fire switches to ${names.en}`,
          it: `nessuna regola che può scattare passa a ${names.it}`,
        }
      : { en: `no rule switches to ${names.en}`, it: `nessuna regola passa a ${names.it}` },
  );
}

export const MELEE_ONLY: Diagnosis = {
  severity: "note",
  code: "melee-only",
  text: {
    en: "This rule is for melees: it asks for several enemies, so a duel never uses it.",
    it: "Questa regola è per le mischie: richiede più nemici, quindi in un duello non serve.",
  },
};

export const TOO_MANY_ENEMIES: Diagnosis = {
  severity: "note",
  code: "too-many-enemies",
  text: {
    en: `This rule asks for more enemies than a melee can have: there are at most ${MAX_TANKS - 1}.`,
    it: `Questa regola richiede più nemici di quanti ne possa avere una mischia: sono al massimo ${MAX_TANKS - 1}.`,
  },
};

export function alwaysBlocked(action: Action): Diagnosis {
  return {
    severity: "warning",
    code: "always-blocked",
    text: {
      en: `Whenever this rule fires, an obstacle is in the way: "${printAction(action, "en")}" never gets anywhere.`,
      it: `Ogni volta che questa regola scatta c'è un ostacolo sulla strada: "${printAction(action, "it")}" non sposta mai il carro.`,
    },
  };
}

export const ALREADY_AT_TOP: Diagnosis = {
  severity: "warning",
  code: "always-blocked",
  text: {
    en: 'Whenever this rule fires, the tank is already on high ground: "climb" never gets anywhere.',
    it: 'Ogni volta che questa regola scatta il carro è già sull\'altura: "sali" non lo sposta mai.',
  },
};

export function onlyDrowns(turn: number, fields: number): Diagnosis {
  const [en, it] = fields > 1 ? ["one of these fields", "uno di questi campi"] : ["this field", "questo campo"];
  return {
    severity: "warning",
    code: "only-drowns",
    text: {
      en: `On ${en} the tank can never reach high ground, so it sinks by turn ${turn} unless the battle is over. Try "if in water then climb".`,
      it: `Su ${it} il carro non può mai arrivare all'altura, quindi affonda entro il turno ${turn} se la battaglia non è già finita. Prova "se sono in acqua allora sali".`,
    },
  };
}

export const NEVER_SHOOTS: Diagnosis = {
  severity: "warning",
  code: "never-shoots",
  text: {
    en: 'This strategy never shoots. Try "if enemy in line of fire then shoot" as its first rule.',
    it: 'Questa strategia non spara mai. Prova "se nemico in linea di tiro allora spara" come prima regola.',
  },
};

export const OUT_OF_BUDGET: Diagnosis = {
  severity: "note",
  code: "out-of-budget",
  text: {
    en: "The checker ran out of time here: this rule and those below it were not checked.",
    it: "Il controllo ha esaurito il tempo qui: questa regola e le successive non sono state verificate.",
  },
};
