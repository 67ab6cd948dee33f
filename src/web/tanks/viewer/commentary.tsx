import type { ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import { narrateRepetition, narrateRise, narrateStep, narrateVerdict } from "../../../tanks/battle/narrate.ts";
import { isHit } from "../../../tanks/battle/timeline.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Narration } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useViewerStrings } from "./strings.ts";
import type { Playback } from "./use-playback.ts";

/** What just happened, in words: the action, the warning that the battle repeats, or the verdict. */
export function Commentary({ playback }: { readonly playback: Playback }): ReactElement {
  const t = useViewerStrings();
  const language = useLanguage();
  const { battle, names, played, playing, isOver, repetition, rises } = playback;
  const nameOf = (tank: number): string => at(names, tank);
  const verdict = narrateVerdict(battle, nameOf, language);
  const repeats = repetition && played > repetition.step ? narrateRepetition(repetition)[language] : undefined;
  const riseAt = (index: number): string => {
    const rise = rises.find((each) => each.step === index);
    return rise ? `${narrateRise(rise)[language]} ` : "";
  };
  const tell = (index: number): string => {
    const told = battle.steps[index];
    return told
      ? `${t("turn", { turn: told.turn })}: ${riseAt(index)}${narrateStep(told, nameOf, language)}`
      : t("ready", { name: nameOf(at(battle.steps, 0).tank) });
  };

  // No voice keeps up with every step, so while the battle plays only the hits and the tide are spoken.
  const spokenStep = playing
    ? battle.steps.findLastIndex((each, index) => index < played && (isHit(each) || each.soaked || riseAt(index)))
    : played - 1;
  const spoken = isOver ? `${verdict.headline}. ${verdict.reason}` : playing && repeats ? repeats : tell(spokenStep);
  return (
    <div className="commentary">
      <Narration>{spoken}</Narration>
      {isOver ? (
        <p className="verdict">
          <strong>
            {battle.winner !== null && <Emblem index={battle.winner} />} {verdict.headline}.
          </strong>{" "}
          {verdict.reason}
        </p>
      ) : repeats ? (
        <div className="battle-note">
          <p>
            <b>{t("repeating")}</b> {repeats}
          </p>
          <Button size="compact" onClick={() => playback.seek(battle.steps.length)}>
            {t("seeEnd")}
          </Button>
        </div>
      ) : (
        <p>{tell(played - 1)}</p>
      )}
    </div>
  );
}
