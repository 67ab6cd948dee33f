import { at } from "../base/errors.ts";
import { type Language, type Localized, listOf } from "../base/language.ts";
import { type FullBoard, isClassic, type Look, lookOf } from "./board.ts";
import { hasGold, type Level } from "./level.ts";
import type { Move, MoveEvent, Pass } from "./move.ts";

/** The part of a `Game` that is needed to describe a move. */
export interface Table {
  readonly level: Level;
  readonly board: FullBoard;
  readonly players: readonly string[];
}

export const LOOK_NAMES: Readonly<Record<Look, Localized>> = {
  goose: { en: "Goose", it: "Oca" },
  bridge: { en: "Bridge", it: "Ponte" },
  inn: { en: "Inn", it: "Locanda" },
  well: { en: "Well", it: "Pozzo" },
  maze: { en: "Maze", it: "Labirinto" },
  prison: { en: "Prison", it: "Prigione" },
  death: { en: "Death", it: "Morte" },
  ladder: { en: "Ladder", it: "Scala" },
  snake: { en: "Snake", it: "Serpente" },
};

const WHILE_AT: Partial<Record<Look, Localized>> = {
  inn: { en: "at the inn", it: "alla locanda" },
  well: { en: "in the well", it: "nel pozzo" },
  prison: { en: "in prison", it: "in prigione" },
  maze: { en: "in the maze", it: "nel labirinto" },
  bridge: { en: "on the bridge", it: "sul ponte" },
};

const ORDINALS = ["1st", "2nd", "3rd"];

export function ordinal(place: number, language: Language): string {
  return language === "it" ? `${place}º` : (ORDINALS[place - 1] ?? `${place}th`);
}

/** "in 2nd place" */
export function inPlace(place: number): Localized {
  return { en: `in ${ordinal(place, "en")} place`, it: `${place === 8 ? "all'" : "al "}${ordinal(place, "it")} posto` };
}

function turnsText(turns: number): Localized {
  return turns === 1 ? { en: "1 turn", it: "1 turno" } : { en: `${turns} turns`, it: `${turns} turni` };
}

/** A move in sentences: first the throw and its arithmetic, then what came of it, then any turns missed. */
export function describeMove(game: Table, move: Move, language: Language): string[] {
  const sentences = [throwText(game, move), ...move.events.map((event) => eventText(game, move, event))];
  return [...sentences, ...passesText(game, move.passes)].flatMap((sentence) => sentence?.[language] ?? []);
}

function throwText({ players }: Table, { player, dice, kept, events }: Move): Localized {
  const faces = facesText(dice, kept);
  const thrown = { en: `${players[player]} threw ${faces.en}`, it: `${players[player]} tira ${faces.it}` };
  const sum = events.find((event) => event.type === "steps");
  if (!sum && !events.some((event) => event.type === "walk")) return { en: `${thrown.en}.`, it: `${thrown.it}.` };
  const total = kept ?? dice.reduce((all, die) => all + die, 0);
  const { boost = 0, drag = 0, steps = total } = sum ?? {};
  const terms = (strength: string, gold: string): string =>
    (boost ? `, +${boost} ${strength}` : "") + (drag ? `, −${drag} ${gold}` : "");
  const floored = total + boost - drag < steps;
  const bounced = events[sum ? 2 : 1]?.type === "bounce";
  const to = bounced ? undefined : events.find((event) => event.type === "walk")?.to;
  return {
    en: `${thrown.en}${terms("strength", "gold")}: ${steps} ${steps === 1 ? "step" : "steps"}${floored ? " (never fewer)" : ""}${to ? `, to ${to}` : ""}.`,
    it: `${thrown.it}${terms("forza", "oro")}: ${steps} ${steps === 1 ? "passo" : "passi"}${floored ? " (mai di meno)" : ""}${to ? `, alla casella ${to}` : ""}.`,
  };
}

function facesText(dice: readonly number[], kept: number | undefined): Localized {
  const [first, second] = dice;
  if (kept === undefined) return { en: dice.join("+"), it: dice.join("+") };
  if (first === second) return { en: `a double ${first}`, it: `un doppio ${first}` };
  return { en: `${first} and ${second}, and kept the ${kept}`, it: `${first} e ${second}, e tiene ${kept}` };
}

function eventText(game: Table, move: Move, event: MoveEvent): Localized | undefined {
  switch (event.type) {
    case "steps":
    case "walk":
      return undefined;
    case "bounce":
      return {
        en: `${event.from - event.to} too many: bounced off the finish, back to ${event.to}.`,
        it: `${event.from - event.to} di troppo: rimbalza sull'arrivo e torna alla casella ${event.to}.`,
      };
    case "goose": {
      const next = move.events[move.events.indexOf(event) + 1];
      const to = next?.type === "walk" && move.events[move.events.indexOf(next) + 1]?.type !== "bounce" ? next.to : -1;
      if (to < 0) return { en: "Goose! The same again.", it: "Oca! Ripete la mossa." };
      return { en: `Goose! The same again, to ${to}.`, it: `Oca! Ripete la mossa, fino alla casella ${to}.` };
    }
    case "opening":
      return {
        en: `An opening throw: straight to ${event.to}.`,
        it: `Tiro d'apertura: vola alla casella ${event.to}.`,
      };
    case "jump": {
      const { en, it } = nameOf(game, event.from);
      if (event.to === 0) return { en: `${en}: back to the start.`, it: `${it}: torna alla partenza.` };
      return event.to > event.from
        ? { en: `${en}: on to ${event.to}.`, it: `${it}: avanza alla casella ${event.to}.` }
        : { en: `${en}: back to ${event.to}.`, it: `${it}: torna alla casella ${event.to}.` };
    }
    case "overshoot":
      return {
        en: `The finish needs an exact count: stayed on ${move.from}.`,
        it: `Per arrivare serve il numero esatto: resta alla casella ${move.from}.`,
      };
    case "blocked":
      return {
        en: `${game.players[event.by]} is on ${event.square}: stayed on ${move.from}.`,
        it: `Alla casella ${event.square} c'è ${game.players[event.by]}: resta alla casella ${move.from}.`,
      };
    case "swap": {
      const name = game.players[event.displaced];
      return {
        en: `Swapped places with ${name}, who goes to ${event.to || "the start"}.`,
        it: `Scambia il posto con ${name}, che va ${event.to ? `alla casella ${event.to}` : "alla partenza"}.`,
      };
    }
    case "take": {
      const taken = (strength: string, gold: string): string[] => [
        ...(event.strength ? [`${event.strength} ${strength}`] : []),
        ...(event.gold ? [`${event.gold} ${gold}`] : []),
      ];
      return {
        en: `Took ${listOf(taken("strength", "gold"), "and", "en")}.`,
        it: `Raccoglie ${listOf(taken("di forza", "d'oro"), "and", "it")}.`,
      };
    }
    case "overload":
      return {
        en: `${event.gold} gold is too heavy: all of it lost, and back to the start.`,
        it: `${event.gold} d'oro pesa troppo: perde tutto e torna alla partenza.`,
      };
    case "inn": {
      const [{ en, it }, turns] = [nameOf(game, event.square), turnsText(event.turns)];
      return { en: `${en}: ${turns.en} to miss.`, it: `${it}: salta ${turns.it}.` };
    }
    case "trap": {
      const { en, it } = nameOf(game, event.square);
      const company = event.company.map((player) => at(game.players, player));
      if (company.length === 0) {
        return {
          en: `${en}: stuck until another pawn comes.`,
          it: `${it}: resta lì finché non arriva un'altra pedina.`,
        };
      }
      return {
        en: `${en}: now ${listOf(company, "and", "en")} may leave.`,
        it: `${it}: ora ${listOf(company, "and", "it")} ${company.length === 1 ? "può" : "possono"} uscire.`,
      };
    }
    case "arrive":
      if (!hasGold(game.level)) return { en: "Home!", it: "Traguardo!" };
      return {
        en: `Home ${inPlace(event.place).en}, ${event.medal ? `for a medal worth ${event.medal}` : "with no medal"}.`,
        it: `Arriva ${inPlace(event.place).it}, ${event.medal ? `con una medaglia da ${event.medal}` : "senza medaglia"}.`,
      };
  }
}

/** One sentence for each player who passed, however many times. */
function passesText(game: Table, passes: readonly Pass[]): Localized[] {
  return [...new Map(passes.map((pass) => [pass.player, pass])).values()].map(({ player, square }) => {
    const look = lookAt(game, square);
    const where = (look && WHILE_AT[look]) ?? { en: `on ${square}`, it: `alla casella ${square}` };
    const turns = turnsText(passes.filter((pass) => pass.player === player).length);
    const name = game.players[player];
    return { en: `${name} missed ${turns.en} ${where.en}.`, it: `${name} salta ${turns.it} ${where.it}.` };
  });
}

function lookAt({ board }: Table, square: number): Look | undefined {
  return isClassic(board) ? lookOf(board, square) : undefined;
}

function nameOf(game: Table, square: number): Localized {
  return LOOK_NAMES[lookAt(game, square) ?? "goose"];
}
