import { useMemo, useState } from "react";
import type { Localized } from "../../../base/language.ts";
import { type Game, recordOf } from "../../../goose/game.ts";
import type { Skill } from "../../../goose/index.ts";
import { playersOf, type Seat } from "../../../goose/seats.ts";
import type { StoryReply } from "../../workers/jobs/goose.ts";
import { type LineReply, type LineRequest, sharedPoints } from "../../workers/jobs/odds-line.ts";
import { useJob } from "../../workers/use-job.ts";

const NO_WORKER: Localized = { en: "the odds could not be worked out", it: "impossibile calcolare le probabilità" };

/** The odds after each move up to `focus`, from a worker. With `enabled` off it does no work. */
export function useOddsLine(game: Game, seats: readonly Seat[], focus: number, enabled: boolean): LineReply {
  // By value, since an online table's seats are new objects at every render.
  const skillList = playersOf(seats, game.choice).skills?.join();
  const wanted = useMemo((): LineRequest | undefined => {
    if (!enabled) return undefined;
    const { level, board, players, moves } = game;
    const skills = skillList ? (skillList.split(",") as Skill[]) : undefined;
    const throws = moves.map(({ dice, kept }) => (kept ? [...dice, kept] : dice));
    return { level, board, players: players.length, skills, throws, focus };
  }, [game, skillList, focus, enabled]);
  const [asked, setAsked] = useState(wanted);
  const { latest, working, failure } = useJob("odds", asked);
  // A first answer can take seconds, and asking again before it would throw that work away.
  const mayAsk = !working || latest?.request === asked || !wanted;
  if (asked !== wanted && mayAsk) setAsked(wanted);
  return useMemo(() => {
    if (failure) return { points: [], problem: NO_WORKER };
    if (!latest || !wanted) return { points: [] };
    return { ...latest.reply, points: latest.reply.points.slice(0, sharedPoints(wanted, latest.request)) };
  }, [latest, wanted, failure]);
}

/** What the odds say of a finished game, from a worker. Undefined until it is wanted, and while it is worked out. */
export function useStory(game: Game, isWanted: boolean): StoryReply | undefined {
  const record = useMemo(() => (isWanted ? recordOf(game) : undefined), [game, isWanted]);
  const { latest, failure } = useJob("story", record);
  if (failure) return { problem: NO_WORKER };
  return record && latest?.request === record ? latest.reply : undefined;
}
