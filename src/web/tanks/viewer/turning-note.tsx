import type { ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import { printAction } from "../../../tanks/language/print.ts";
import { Button } from "../../ui/button.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useViewerStrings } from "./strings.ts";
import type { Playback } from "./use-playback.ts";
import type { Turning } from "./use-turning-point.ts";

interface TurningNoteProps {
  readonly playback: Playback;
  readonly turning: Turning;
}

/** In the commentary's place, at the turning point: what was chosen, and what would have won. */
export function TurningNote({ playback, turning: { step, detour } }: TurningNoteProps): ReactElement {
  const t = useViewerStrings();
  const language = useLanguage();
  const { rule, action } = at(playback.battle.steps, step);
  const chosen = { rule: rule ?? 0, action: printAction(action, language) };
  return (
    <div className="commentary">
      <div className="repeats">
        <p role="status">
          {t(rule ? "turningChose" : "turningIdle", chosen)}{" "}
          <b>{t("turningBetter", { action: printAction(at(detour.steps, step).action, language) })}</b>
        </p>
        <Button size="compact" icon="play" onClick={() => playback.takeDetour(detour, step)}>
          {t("watchDetour")}
        </Button>
      </div>
    </div>
  );
}
