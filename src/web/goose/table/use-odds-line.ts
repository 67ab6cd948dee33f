import { useMemo, useState } from "react";
import type { Localized } from "../../../base/language.ts";
import type { Game } from "../../../goose/index.ts";
import { type LineReply, type LineRequest, sharedPoints } from "../../workers/jobs/odds-line.ts";
import { useJob } from "../../workers/use-job.ts";

const NO_WORKER: Localized = { en: "the odds could not be worked out", it: "impossibile calcolare le probabilità" };

/** The odds after each move up to `focus`, from a worker. With `enabled` off it does no work. */
export function useOddsLine(game: Game, focus: number, enabled: boolean): LineReply {
  const wanted = useMemo((): LineRequest | undefined => {
    if (!enabled) return undefined;
    const { level, board, players, moves } = game;
    return { level, board, players: players.length, throws: moves.map((move) => move.dice), focus };
  }, [game, focus, enabled]);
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
