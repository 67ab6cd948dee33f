import { useEffect, useEffectEvent, useMemo } from "react";
import { type Game, recordOf } from "../../../goose/game.ts";
import type { Skill } from "../../../goose/index.ts";
import { useJob } from "../../workers/use-job.ts";

const RETRY_MS = 3000;

/** Acts after `delay`, and again and again for as long as `step` stays the same. An online request may be lost. */
export function useUntilDone(step: string | undefined, delay: number, act: () => void): void {
  const attempt = useEffectEvent(act);
  useEffect(() => {
    if (step === undefined) return undefined;
    const repeat = (): void => {
      timer = setTimeout(repeat, RETRY_MS);
      attempt();
    };
    let timer = setTimeout(repeat, delay);
    return () => clearTimeout(timer);
  }, [step, delay]);
}

/** The face that a computer keeps. Undefined with nothing to choose, and while the sharp one thinks, in a worker. */
export function useComputerFace(game: Game, offered: readonly number[] | undefined, skill: Skill): number | undefined {
  const request = useMemo(
    () => (offered && skill === "sharp" ? { record: recordOf(game), offered } : undefined),
    [game, offered, skill],
  );
  const { latest, failure } = useJob("keep", request);
  if (!offered) return undefined;
  if (!request) return game.choose(offered, skill);
  // A page whose worker will not start must still be able to finish its game.
  if (failure) return game.choose(offered, "steady");
  return latest?.request === request ? latest.reply : undefined;
}
