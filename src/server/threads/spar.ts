// Battles against rules that must stay on the server.
import type { DuelStart } from "../../api/league.ts";
import type { DuelOutcome } from "../../api/tournaments.ts";
import { at } from "../../base/errors.ts";
import { playSlice } from "../../shared/tournament/slice.ts";
import { DEFAULT_SEED, playBattle, setUp } from "../../tanks/battle/battle.ts";
import { printReplay } from "../../tanks/battle/replay.ts";
import { findingTurningPoint, playChanged } from "../../tanks/coach/turning-point.ts";
import { type BattleStart, battleStart, duelStarts } from "../../tanks/duel/starts.ts";
import { type Field, parseField } from "../../tanks/field/field.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { usesChance } from "../../tanks/language/strategy.ts";

/** For finding a battle, and again for its turning point. Very long strategies get what was found by then. */
const PATIENCE_MS = 1500;

export interface Spar {
  readonly field: string;
  /** Only the rules that are `shown` are in the replays. */
  readonly tanks: readonly { name: string; source: string; level: number; shown: boolean }[];
  /** The tank whose turning point is wanted, if any. */
  readonly mine: number | undefined;
  /** Where they start: as given, as in a battle of their duel, or as in one with that outcome for the first tank. */
  readonly from: BattleStart | DuelStart | { outcome: DuelOutcome; example: number };
}

export interface SparResult {
  readonly replay: string;
  /** The battle that would have followed the turning point. Null if there is none, and undefined if that is not known. */
  readonly whatIf: string | null | undefined;
  readonly start: DuelStart | undefined;
}

export function spar(task: Spar): SparResult {
  const { tanks, mine } = task;
  const field = parseField(task.field);
  const from = "outcome" in task.from ? findStart(task, task.from.outcome, task.from.example) : task.from;
  const start = "battle" in from ? from : undefined;
  const options = { field, ...("battle" in from ? battleAt(field, from) : from) };
  const entrants = tanks.map(({ name, source, level }) => ({ name, level, strategy: parseStrategy(source) }));
  const shown = { strategies: tanks.flatMap((tank, index) => (tank.shown ? index : [])) };
  const replay = printReplay(playBattle(entrants, options), shown);
  if (mine === undefined) return { replay, whatIf: undefined, start };

  const search = findingTurningPoint(entrants, options, mine);
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; ) {
    const { done, value } = search.next();
    if (!done) continue;
    const change = value.turn === null ? undefined : { tank: mine, turn: value.turn, action: at(value.actions, 0) };
    return { replay, start, whatIf: change ? printReplay(playChanged(setUp(entrants, options), change), shown) : null };
  }
  return { replay, whatIf: undefined, start };
}

function battleAt(field: Field, { battle, sampled }: DuelStart): BattleStart {
  const duel = duelStarts(field, sampled, DEFAULT_SEED);
  return battleStart(field, duel, battle % duel.count);
}

/** With no battle of that outcome, it takes the nearest there is. How the two texts compare must not show in it. */
function findStart({ field, tanks }: Spar, outcome: DuelOutcome, example: number): DuelStart {
  const [{ source: entrant, level }, { source: rival }] = [at(tanks, 0), at(tanks, 1)];
  const progress = { scores: [], examples: [], duels: 0, played: 0 };
  const duel = { field, level, isMixed: false, entrant, rivals: [rival] };
  const [wins, draws, losses] = at(playSlice({ ...duel, progress, milliseconds: PATIENCE_MS }).progress.examples, 0);
  const nearest = { win: [wins, draws, losses], draw: [draws, losses, wins], loss: [losses, draws, wins] }[outcome];
  const battles = nearest.find(({ length }) => length > 0) ?? [0];
  const sampled = [entrant, rival].some((source) => usesChance(parseStrategy(source)));
  return { battle: at(battles, example % battles.length), sampled };
}
