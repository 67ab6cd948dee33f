import { type ReactElement, useMemo } from "react";
import { at } from "../../../base/errors.ts";
import { setUp } from "../../../tanks/battle/battle.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { changedStepOf, outcomeOf } from "../../../tanks/battle/timeline.ts";
import { playChanged } from "../../../tanks/coach/turning-point.ts";
import { printAction, printOutcome } from "../../../tanks/language/print.ts";
import { usesChance } from "../../../tanks/language/strategy.ts";
import { Button } from "../../ui/button.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useJob } from "../../workers/use-job.ts";
import { useViewerStrings } from "./strings.ts";
import type { Playback } from "./use-playback.ts";

/** The last step at which one different action would have won. */
export interface TurningPoint {
  /** Its index, in the real battle and in the one that would have followed. */
  readonly step: number;
  readonly whatIf: Battle;
}

/**
 * Only for a tank that did not win, in a battle that holds everybody's rules: secret ones never reach the page.
 * With `chance` it needs the battle's seed too. Null says that no one action would have won.
 */
export function useTurningPoint(
  battle: Battle | undefined,
  tank: number,
  seed?: number,
): TurningPoint | null | undefined {
  const request = useMemo(() => {
    if (!battle || battle.winner === tank || changedStepOf(battle) >= 0) return undefined;
    const { tanks, field, settings } = battle;
    const entrants = tanks.flatMap(({ name, level, strategy }) =>
      strategy && (seed !== undefined || !usesChance(strategy)) ? { name, level, strategy } : [],
    );
    const options = { field, seed, ...settings, starts: tanks.map(({ start }) => start) };
    return entrants.length === tanks.length ? { entrants, options, tank } : undefined;
  }, [battle, tank, seed]);
  const { latest } = useJob("turningPoint", request);
  const found = latest?.request === request ? latest : undefined;
  return useMemo(() => {
    if (!found) return undefined;
    const { entrants, options } = found.request;
    const { turn, actions } = found.reply;
    if (turn === null) return null;
    const whatIf = playChanged(setUp(entrants, options), { tank, turn, action: at(actions, 0) });
    return { step: changedStepOf(whatIf), whatIf };
  }, [found, tank]);
}

interface TurningNoteProps {
  readonly playback: Playback;
  readonly turning: TurningPoint;
}

/** In the commentary's place, at the turning point: what was chosen, and what would have won. */
export function TurningNote({ playback, turning: { step, whatIf } }: TurningNoteProps): ReactElement {
  const t = useViewerStrings();
  const language = useLanguage();
  const { battle } = playback;
  const { rule } = at(battle.steps, step);
  // With its switch of mode, since leaving that out may be all that it takes to win.
  const chosen = { rule: rule ?? 0, action: printOutcome(outcomeOf(battle, at(battle.steps, step)), language) };
  return (
    <div className="commentary">
      <div className="battle-note">
        <p role="status">
          {t(rule ? "turningChose" : "turningIdle", chosen)}{" "}
          <b>{t("turningBetter", { action: printAction(at(whatIf.steps, step).action, language) })}</b>
        </p>
        <Button size="compact" icon="play" onClick={() => playback.showWhatIf(whatIf)}>
          {t("watchWhatIf")}
        </Button>
      </div>
    </div>
  );
}

/** Above the battle that would have followed, for as long as it is on show. One opened from a file has no way back. */
export function WhatIfBanner({ playback }: { readonly playback: Playback }): ReactElement | null {
  const t = useViewerStrings();
  const language = useLanguage();
  const { battle, names, original } = playback;
  const changed = useMemo(() => battle.steps[changedStepOf(battle)], [battle]);
  if (!changed) return null;
  const { turn, tank, action } = changed;
  return (
    <div className="battle-note what-if">
      <p>{t("whatIf", { turn, name: at(names, tank), action: printAction(action, language) })}</p>
      {original && (
        <Button size="compact" icon="undo" onClick={playback.leaveWhatIf}>
          {t("leaveWhatIf")}
        </Button>
      )}
    </div>
  );
}
