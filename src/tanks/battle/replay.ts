import { at, quote } from "../../base/errors.ts";
import type { JsonValue } from "../../base/json.ts";
import { openReplay, REPLAY_FORMATS } from "../../base/replay-header.ts";
import type { Source } from "../../base/text.ts";
import { DIRECTIONS, HEADINGS } from "../field/directions.ts";
import { MAX_SIDE, parseField, printField } from "../field/field.ts";
import { MAX_LEVEL } from "../field/figures.ts";
import { DRAW_STEPS } from "../field/registers.ts";
import { MAX_SETTING, MAX_TANKS, requireTankCount, type Settings } from "../field/settings.ts";
import { checkStarts } from "../field/start.ts";
import { VERB_NAMES, VERBS } from "../language/actions.ts";
import { parseStrategy } from "../language/parse.ts";
import { printStrategy } from "../language/print.ts";
import { SENSORS } from "../language/sensors.ts";
import type { Action } from "../language/strategy.ts";
import { type Strategy, sensesOf, testsOf } from "../language/strategy.ts";
import type { Word } from "../language/word.ts";
import { playBack, type Script } from "./playback.ts";
import type { Battle } from "./record.ts";

/** `version` is the file's layout, and `rules` the rule book that its actions were played by. */
const NEWEST = { version: 1, rules: 3 } as const;
/** Later books have only added conditions, which a replay needs only for the strategies that it holds. */
export const RULES_OF_ACTIONS = 2;

/** A tank that drew more goes without its strategy: eight of them would make a file too large to open. */
export const MOST_DRAWS = 75_000;

export interface ReplayOptions {
  /** The tanks whose strategy and `chance` draws go in the file; by default none, so that sharing gives nothing away. */
  readonly strategies?: "all" | readonly number[];
}

export function printReplay(battle: Battle, { strategies = [] }: ReplayOptions = {}): string {
  let rules = RULES_OF_ACTIONS;
  const tanks = battle.tanks.map((tank, index) => {
    const { name, level, start, strategy, drawCount, changedTurn } = tank;
    const codes = battle.steps.filter((step) => step.tank === index).map((step) => codeOf(step.action));
    const isShared = strategy && drawCount <= MOST_DRAWS && (strategies === "all" || strategies.includes(index));
    if (isShared) rules = Math.max(rules, rulesOf(strategy));
    const secrets = isShared
      ? { source: printStrategy(strategy), draws: tank.draws.join(" "), changedTurn }
      : undefined;
    return { name, level, ...start, actions: codes.join(""), strategy: secrets };
  });
  const { field, settings, winner, turns, places } = battle;
  const file = { format: REPLAY_FORMATS.tanks, ...NEWEST, rules, field: printField(field), settings, tanks };
  return `${JSON.stringify({ ...file, result: { winner, turns, places } }, null, 2)}\n`;
}

/** The oldest rule book that has all of a strategy's words. */
export function rulesOf(strategy: Strategy): number {
  const ofRules = strategy.rules.map(({ action, switchTo }) => (switchTo ? SENSORS.mode : VERBS[action.verb]));
  return newestOf([...ofRules, ...testsOf(strategy).flatMap(sensesOf)]);
}

const newestOf = (words: readonly Word[]): number =>
  words.reduce((newest, { since = 1 }) => Math.max(newest, since), 1);

/** Plays a replay back, and checks that its actions, strategies and result agree. @throws InputError */
export function parseReplay(source: Source): Battle {
  const keys = ["format", "version", "rules", "field", "settings", "tanks", "result"] as const;
  const file = openReplay(source, "tanks", NEWEST).object(keys);
  const field = file.field.embedded(parseField);
  const settings = readSettings(file.settings);
  file.tanks.blame(() => requireTankCount(file.tanks.list().length));
  const scripts = file.tanks.list().map(readScript);
  const battle = file.tanks.blame(() => {
    checkStarts(
      field,
      scripts.length,
      scripts.map(({ start }) => start),
    );
    return playBack(field, settings, scripts);
  });
  checkResult(file.result, battle);
  return battle;
}

function codeOf({ verb, direction }: Action): string {
  return at(VERBS[verb].codes, direction ? DIRECTIONS.indexOf(direction) : 0);
}

const ACTION_BY_CODE = new Map(
  VERB_NAMES.flatMap((verb) =>
    [...VERBS[verb].codes].map((code, index, codes): [string, Action] => [
      code,
      codes.length > 1 ? { verb, direction: at(DIRECTIONS, index) } : { verb },
    ]),
  ),
);

function readSettings(value: JsonValue): Settings {
  const { turns, bombs, shots } = value.object(["turns", "bombs", "shots"]);
  return {
    turns: turns.whole(1, MAX_SETTING),
    bombs: bombs.whole(0, MAX_SETTING),
    shots: shots.isNull ? null : shots.whole(0, MAX_SETTING),
  };
}

function readScript(value: JsonValue): Script {
  const tank = value.object(["name", "level", "seat", "x", "y", "heading", "actions"], ["strategy"]);
  const secrets = tank.strategy?.object(["source", "draws"], ["changedTurn"]);
  const draws = secrets ? readItems(secrets.draws, " ", readDraw) : [];
  return {
    name: tank.name.string(),
    level: tank.level.whole(1, MAX_LEVEL),
    start: {
      seat: tank.seat.whole(1, MAX_TANKS),
      x: tank.x.whole(0, MAX_SIDE - 1),
      y: tank.y.whole(0, MAX_SIDE - 1),
      heading: tank.heading.oneOf(HEADINGS),
    },
    actions: readItems(tank.actions, "", (code) => ACTION_BY_CODE.get(code)),
    strategy: secrets?.source.embedded(parseStrategy),
    changedTurn: secrets?.changedTurn?.whole(1, MAX_SETTING),
    draws,
    drawCount: draws.length,
  };
}

function readDraw(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) < DRAW_STEPS ? Number(text) : undefined;
}

function readItems<Item>(value: JsonValue, separator: string, read: (text: string) => Item | undefined): Item[] {
  const texts = value.string().split(separator);
  return texts
    .filter((text) => text !== "")
    .map((text) => {
      const item = read(text);
      if (item !== undefined) return item;
      throw value.error("damaged-replay", {
        en: `the replay is damaged: ${quote(value.path)} cannot hold ${quote(text)}`,
        it: `il replay è danneggiato: ${quote(value.path)} non può contenere ${quote(text)}`,
      });
    });
}

function checkResult(value: JsonValue, battle: Battle): void {
  const { winner, turns, places } = value.object(["winner", "turns", "places"]);
  const agrees =
    (winner.isNull ? null : winner.whole(0, MAX_TANKS - 1)) === battle.winner &&
    turns.whole(1, MAX_SETTING) === battle.turns &&
    String(places.list().map((place) => place.whole(1, MAX_TANKS))) === String(battle.places);
  if (agrees) return;
  throw value.error("damaged-replay", {
    en: "the replay is damaged: its actions do not lead to the result that it states",
    it: "il replay è danneggiato: le sue azioni non portano al risultato che dichiara",
  });
}
