import { type ReactElement, type Ref, useMemo, useState } from "react";
import { at } from "../../../base/errors.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { firstDifference } from "../../../tanks/battle/timeline.ts";
import type { OpponentChange } from "../../../tanks/duel/compare.ts";
import { houseStrategyIn, houseTank } from "../../../tanks/house/strategies.ts";
import { printAction } from "../../../tanks/language/print.ts";
import { Button } from "../../ui/button.tsx";
import { Segments } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import type { CompareRequest } from "../../workers/jobs/compare.ts";
import { Gauges } from "../viewer/gauges.tsx";
import { Stage } from "../viewer/stage.tsx";
import { usePlayback } from "../viewer/use-playback.ts";
import { Why } from "../viewer/why.tsx";
import { useCompareStrings } from "./strings.ts";

interface LostStartProps {
  readonly request: CompareRequest;
  readonly change: OpponentChange;
  readonly ref: Ref<HTMLElement>;
}

/** Walks through the starts that were won and are now lost. Each opens at the first action that differs. */
export function LostStart({ request, change: { name, nowLost }, ref }: LostStartProps): ReactElement {
  const t = useCompareStrings();
  const language = useLanguage();
  const [chosen, setChosen] = useState({ nowLost, index: 0 });
  const index = chosen.nowLost === nowLost ? chosen.index : 0;
  const [version, setVersion] = useState<"old" | "new">("new");
  const title = houseTank(name).title[language];
  const battles = useMemo(() => {
    const { field, level } = request;
    const rival = { name: title, strategy: houseStrategyIn(name, language), level };
    const play = (which: "old" | "new"): Battle =>
      playBattle([{ name: t(which), strategy: request[which], level }, rival], { field, ...at(nowLost, index) });
    return { old: play("old"), new: play("new") };
  }, [request, name, title, nowLost, index, language, t]);
  const parting = firstDifference(battles.old, battles.new);
  const shown = useMemo(
    () => ({ battle: battles[version], cue: { played: parting + 1 } }),
    [battles, version, parting],
  );
  const playback = usePlayback(shown.battle, shown.cue);
  const [was, is] = [at(battles.old.steps, parting), at(battles.new.steps, parting)];
  const shift = (by: number): void => setChosen({ nowLost, index: (index + by + nowLost.length) % nowLost.length });
  return (
    <>
      <Stage ref={ref} playback={playback} />
      <div className="bench-side stack">
        <section className="card stack parting">
          <div className="parting-pager">
            <Button size="compact" icon="previous" label={t("earlier")} onClick={() => shift(-1)} />
            <h2>{t("lostStart", { name: title, number: index + 1, count: nowLost.length })}</h2>
            <Button size="compact" icon="next" label={t("later")} onClick={() => shift(1)} />
          </div>
          <p className="small">
            {t("parting", {
              turn: is.turn,
              old: printAction(was.action, language),
              new: printAction(is.action, language),
            })}
          </p>
          <Segments
            label={t("watching")}
            choices={[
              { value: "old", label: t("oldWon") },
              { value: "new", label: t("newLost") },
            ]}
            value={version}
            onChange={setVersion}
          />
        </section>
        <Gauges playback={playback} />
        <Why playback={playback} />
      </div>
    </>
  );
}
