import type { FriendlyReason, Outcome } from "../../api/ladder.ts";
import { DAY, HOUR } from "../../api/limits.ts";
import { at } from "../../base/errors.ts";
import { parseField } from "../../tanks/field/field.ts";
import { MAX_LEVEL } from "../../tanks/field/figures.ts";
import { hasTide } from "../../tanks/field/tide.ts";
import { rivalsOn } from "../../tanks/house/strategies.ts";

/** So many ranked battles between two players, in so long, make the next a friendly. */
export const MEETINGS = { most: 3, within: HOUR } as const;
/** So many levels lost to others' challenges, in so long, make the next a friendly. */
export const LOSSES = { most: 5, within: DAY } as const;

const MOST_LEVELS_ABOVE = 2;
const HOUSE_FRIENDLY_FROM_LEVEL = 20;
/** There are half as many for the tide, so each lasts twice as long. */
const LEVELS_PER_HOUSE_TANK = { dry: 2, tide: 4 } as const;

export interface NamedChallenge {
  readonly challengerLevel: number;
  readonly opponentLevel: number;
  readonly metTooOften: boolean;
  readonly isProtected: boolean;
}

export function reasonsAgainstNamed(challenge: NamedChallenge): FriendlyReason[] {
  const lead = challenge.opponentLevel - challenge.challengerLevel;
  const reasons: FriendlyReason[] = [];
  if (lead < 0) reasons.push("lower-level");
  if (lead > MOST_LEVELS_ABOVE) reasons.push("much-higher-level");
  if (challenge.metTooOften) reasons.push("met-too-often");
  if (challenge.isProtected) reasons.push("opponent-protected");
  return reasons;
}

export function reasonsAgainstDrawn(level: number, playersDrawn: number): FriendlyReason[] {
  return playersDrawn === 0 && level >= HOUSE_FRIENDLY_FROM_LEVEL ? ["only-house-tanks"] : [];
}

/** First place alone is a win, last place alone a defeat, and any other a draw. */
export function outcomeOf(places: readonly number[], tank: number): Outcome {
  const place = at(places, tank);
  if (places.filter((other) => other === place).length > 1) return "draw";
  return place === 1 ? "win" : place === places.length ? "defeat" : "draw";
}

/** What a ranked battle does to a level. */
export function levelChange(level: number, outcome: Outcome): number {
  if (outcome === "win" && level < MAX_LEVEL) return 1;
  return outcome === "defeat" && level > 1 ? -1 : 0;
}

/** The built-in strategy that stands in at a level, on a field given as text. */
export function houseFor(level: number, source: string): string {
  const field = parseField(source);
  const rivals = rivalsOn(field);
  const rung = Math.floor((level - 1) / LEVELS_PER_HOUSE_TANK[hasTide(field) ? "tide" : "dry"]);
  return at(rivals, Math.min(rung, rivals.length - 1));
}
