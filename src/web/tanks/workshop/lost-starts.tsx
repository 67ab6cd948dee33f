import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from "react";
import { at } from "../../../base/errors.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { firstDifference } from "../../../tanks/battle/timeline.ts";
import type { MatchupBattle } from "../../../tanks/duel/matchup.ts";
import { printAction } from "../../../tanks/language/print.ts";
import { Button } from "../../ui/button.tsx";
import { Segments } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import type { CompareRequest } from "../../workers/jobs/score.ts";
import type { OtherBattle } from "../strategies/strategies.ts";
import { useCompareStrings } from "./compare-strings.ts";
import type { Rival } from "./use-matchup.ts";

interface LostStartsProps {
  readonly request: CompareRequest;
  /** Of the opponent. */
  readonly name: string;
  readonly rivals: readonly Rival[];
  readonly starts: readonly MatchupBattle[];
  /** What the viewer shows in place of the matchup's battle. */
  readonly other: OtherBattle | undefined;
  readonly onShow: (battle: OtherBattle | undefined) => void;
  /** The viewer has gone on to another battle. */
  readonly onLeft: () => void;
}

/** Walks the viewer through the starts that were won and are now lost. Each opens at the first action that differs. */
export function LostStarts({ request, name, rivals, starts, other, onShow, onLeft }: LostStartsProps): ReactElement {
  const t = useCompareStrings();
  const language = useLanguage();
  const [chosen, setChosen] = useState({ starts, index: 0 });
  const index = chosen.starts === starts ? chosen.index : 0;
  const [version, setVersion] = useState<"old" | "new">("new");
  const battles = useMemo(() => {
    const { fields, levels, settings } = request.matchup;
    const { field: place, lineup, ...start } = at(starts, index);
    const { field, lineups } = at(fields, place);
    const opponents = at(lineups, lineup).flatMap(({ name: key, level = levels[1] }) =>
      rivals.filter((rival) => rival.name === key).map(({ title, strategy }) => ({ name: title, strategy, level })),
    );
    const play = (which: "old" | "new"): Battle =>
      playBattle([{ name: t(which), strategy: request[which], level: levels[0] }, ...opponents], {
        field,
        ...settings,
        ...start,
      });
    return { old: play("old"), new: play("new") };
  }, [request, rivals, starts, index, t]);
  const parting = firstDifference(battles.old, battles.new);
  const caption = t(version === "old" ? "oldWon" : "newLost");
  useEffect(() => {
    onShow({ battle: battles[version], cue: { played: parting + 1 }, caption });
    return () => onShow(undefined);
  }, [battles, version, parting, caption, onShow]);
  const leave = useEffectEvent(onLeft);
  const [wasShown, setShown] = useState(false);
  useEffect(() => {
    if (other) setShown(true);
    else if (wasShown) leave();
  }, [other, wasShown]);

  const [was, is] = [at(battles.old.steps, parting), at(battles.new.steps, parting)];
  const shift = (by: number): void => setChosen({ starts, index: (index + by + starts.length) % starts.length });
  return (
    <div className="stack parting">
      <div className="parting-pager">
        <Button size="compact" icon="previous" label={t("earlier")} onClick={() => shift(-1)} />
        <h3>{t("lostStart", { name, number: index + 1, count: starts.length })}</h3>
        <Button size="compact" icon="next" label={t("later")} onClick={() => shift(1)} />
      </div>
      <p className="small">
        {t("parting", { turn: is.turn, old: printAction(was.action, language), new: printAction(is.action, language) })}
      </p>
      <Segments
        label={t("watching")}
        hideLabel
        choices={[
          { value: "old", label: t("oldWon") },
          { value: "new", label: t("newLost") },
        ]}
        value={version}
        onChange={setVersion}
      />
    </div>
  );
}
