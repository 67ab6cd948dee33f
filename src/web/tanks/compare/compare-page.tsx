import "./compare.css";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { useSearchParams } from "react-router";
import { at } from "../../../base/errors.ts";
import { MAX_LEVEL } from "../../../tanks/arena/figures.ts";
import { Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import { useJob } from "../../workers/use-job.ts";
import { FieldPicture } from "../board/field-picture.tsx";
import { type Drafts, numbered } from "../drafts.ts";
import { FieldPicker, useField } from "../field-picker.tsx";
import { useOwnStrategies } from "../own-strategies.ts";
import { draftChoice, type StrategyChoice, useStrategyChoices, useUnreadable } from "../strategy-choices.ts";
import { useTankStrings } from "../strings.ts";
import { revealStage } from "../viewer/viewer.tsx";
import { matchupStore } from "../workshop/matchup.ts";
import { Changes } from "./changes.tsx";
import { LostStart } from "./lost-start.tsx";
import { useCompareStrings } from "./strings.ts";

/** The strategy in the workshop, against its latest version that differs. */
function likelyPair({ current, strategies }: Drafts): { old: string; new: string } {
  const { id, source, versions } = strategies.find((draft) => draft.id === current) ?? at(strategies, 0);
  const all = numbered(versions);
  const differing = all.findLast((version) => version.source !== source) ?? all.at(-1);
  return { old: draftChoice(id, differing?.version), new: draftChoice(id) };
}

export default function ComparePage(): ReactElement {
  const t = useCompareStrings();
  const shared = useTankStrings();
  usePageTitle(t("title"));
  const [query, setQuery] = useSearchParams();
  const [matchup, setMatchup] = useStore(matchupStore);
  const { id: fieldId, field } = useField(matchup.field);
  const { level } = matchup;
  const choices = useStrategyChoices(true);
  const likely = likelyPair(useOwnStrategies());
  const choiceFor = (which: "old" | "new"): StrategyChoice =>
    choices.find(({ value }) => value === query.get(which)) ??
    choices.find(({ value }) => value === likely[which]) ??
    at(choices, 0);
  const pair = { old: choiceFor("old"), new: choiceFor("new") };
  const unreadable = useUnreadable([pair.old, pair.new]);

  const [old, revised] = [pair.old.source, pair.new.source];
  const request = useMemo(
    () => (unreadable ? undefined : { old, new: revised, field, level }),
    [unreadable, old, revised, field, level],
  );
  const { latest, working, failure } = useJob("compare", request);
  const result = request && latest;
  const [opponent, setOpponent] = useState<string>();
  const regressions = result?.reply.opponents.filter(({ nowLost }) => nowLost.length > 0) ?? [];
  const change = regressions.find(({ name }) => name === opponent) ?? regressions[0];
  const stage = useRef<HTMLElement>(null);
  const choose = (name: string): void => {
    setOpponent(name);
    revealStage(stage.current);
  };
  return (
    <div className="bench lead-first" aria-busy={working}>
      <div className="bench-lead stack">
        <h1>{t("title")}</h1>
        <div className="pairs">
          {(["old", "new"] as const).map((which) => (
            <Select
              key={which}
              label={t(which)}
              choices={choices}
              value={pair[which].value}
              onChange={(value) =>
                setQuery(
                  { ...Object.fromEntries(query), old: pair.old.value, new: pair.new.value, [which]: value },
                  { replace: true },
                )
              }
            />
          ))}
          <FieldPicker value={fieldId} onChange={(chosen) => setMatchup({ ...matchup, field: chosen })} />
          <NumberInput
            label={shared("level")}
            least={1}
            most={MAX_LEVEL}
            value={level}
            onChange={(chosen) => setMatchup({ ...matchup, level: chosen })}
          />
        </div>
        {unreadable && <Notice tone="error">{unreadable}</Notice>}
        {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
        {result && <Changes comparison={result.reply} opponent={change?.name} onChoose={choose} />}
      </div>
      {result && change ? (
        <LostStart ref={stage} request={result.request} change={change} />
      ) : (
        <div className="stage stack compare-rest">
          {request && (
            <Notice tone={result && old !== revised ? "success" : "info"}>
              {!result ? shared("working") : t(old === revised ? "same" : "noneLost")}
            </Notice>
          )}
          <FieldPicture field={field} tanks={2} />
        </div>
      )}
    </div>
  );
}
