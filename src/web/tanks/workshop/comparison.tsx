import "./compare.css";
import { type ReactElement, useMemo, useState } from "react";
import { useSearchParams } from "react-router";
import { at } from "../../../base/errors.ts";
import type { VersionComparison } from "../../../tanks/duel/compare.ts";
import { type DuelResult, shareOf, sumResults } from "../../../tanks/duel/duel.ts";
import { isMelee, type Matchup, type MatchupBattle } from "../../../tanks/duel/matchup.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { houseStrategyIn, houseTank, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import { Button } from "../../ui/button.tsx";
import { type Choice, Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import { useJob } from "../../workers/use-job.ts";
import { Change, Method } from "../score-parts.tsx";
import { useStrategies } from "../strategies/browser.ts";
import type { OtherBattle } from "../strategies/strategies.ts";
import { useTankStrings } from "../strings.ts";
import { useCompareStrings } from "./compare-strings.ts";
import { LostStarts } from "./lost-starts.tsx";
import type { Row } from "./rows.ts";
import type { Rival } from "./use-matchup.ts";

export const versionKey = (strategyKey: string, version: number): string => `${strategyKey}-v${version}`;

/** The address says whether two texts are being compared, and which: `old` and `new`. */
export function useComparing(): { isOpen: boolean; open(): void } & Pair {
  const [query, setQuery] = useSearchParams();
  const change = (changes: Record<string, string | undefined>): void => {
    const entries = Object.entries({ ...Object.fromEntries(query), ...changes });
    setQuery(
      entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value] as [string, string]])),
      { replace: true },
    );
  };
  return {
    isOpen: query.has("old"),
    open: () => change({ old: "" }),
    close: () => change({ old: undefined, new: undefined }),
    get: (which) => query.get(which),
    set: (which, value) => change({ [which]: value }),
  };
}

interface Pair {
  close(): void;
  get(which: "old" | "new"): string | null;
  set(which: "old" | "new", value: string): void;
}

interface Text extends Choice<string> {
  readonly source: string;
}

interface ComparisonProps {
  readonly strategyKey: string;
  readonly source: string;
  readonly savedSource: string | undefined;
  readonly matchup: Matchup;
  readonly rows: readonly Row[];
  readonly rivals: readonly Rival[];
  /** The battle that is on show in place of the matchup's. */
  readonly other: OtherBattle | undefined;
  readonly onShow: (battle: OtherBattle | undefined) => void;
  readonly onReveal: () => void;
}

/** The open rules, their versions, the player's other strategies with theirs, and the house tanks. */
function useTexts({ strategyKey, source, savedSource }: ComparisonProps): Text[] {
  const t = useCompareStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const strategies = useStrategies();
  const listed = strategies.useList()?.all ?? [];
  const ids = listed.map(({ id }) => id);
  const [texts, versions] = [strategies.useTexts(ids), strategies.useVersions(ids)];
  const own = listed.flatMap(({ key, name }, index) => {
    const now = key === strategyKey ? undefined : texts[index];
    const saved = (versions[index] ?? []).toReversed().map(({ version, source }) => ({
      value: versionKey(key, version),
      label: shared("version", { name, version }),
      source,
    }));
    return [...(now ? [{ value: key, label: name, source: now.text }] : []), ...saved];
  });
  const house = useMemo(
    () =>
      STRATEGY_NAMES.map((value) => ({
        value,
        label: houseTank(value).title[language],
        source: printStrategy(houseStrategyIn(value, language)),
      })),
    [language],
  );
  return [
    { value: "now", label: t("now"), source },
    { value: "saved", label: t("saved"), source: savedSource ?? source },
    ...own.map((text) => ({ ...text, group: shared("ownStrategies") })),
    ...house.map((text) => ({ ...text, group: shared("houseTanks") })),
  ];
}

function changeIn(
  { places }: Row,
  { opponents }: VersionComparison,
): { old: DuelResult; new: DuelResult; nowLost: MatchupBattle[] } {
  const changes = places.map((place) => ({
    place,
    ...at(
      opponents.filter(({ field }) => field === place.field),
      place.lineup,
    ),
  }));
  return {
    old: sumResults(changes.map((change) => change.old)),
    new: sumResults(changes.map((change) => change.new)),
    nowLost: changes.flatMap(({ place, nowLost }) => nowLost.map((battle) => ({ ...place, ...battle }))),
  };
}

/** In the score's place: two texts against the score's own opponents, start by start. */
export function Comparison(props: ComparisonProps): ReactElement {
  const { strategyKey, source, matchup, rows, rivals, other, onShow, onReveal } = props;
  const t = useCompareStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const comparing = useComparing();
  const texts = useTexts(props);
  const differs = (text: Text): boolean =>
    text.source !== source && (text.value === "saved" || text.value.startsWith(`${strategyKey}-v`));
  const chosen = (which: "old" | "new"): Text | undefined => texts.find(({ value }) => value === comparing.get(which));
  const pair = { old: chosen("old") ?? texts.find(differs) ?? at(texts, 1), new: chosen("new") ?? at(texts, 0) };
  const [unreadable] = [pair.old, pair.new].flatMap(({ label, source }) =>
    readStrategy(source, 1).errors.map(({ line = 1, text }) =>
      shared("unreadable", { name: label, line, cause: text[language] }),
    ),
  );
  const [old, revised] = [pair.old.source, pair.new.source];
  const request = useMemo(
    () => (unreadable ? undefined : { old, new: revised, matchup }),
    [unreadable, old, revised, matchup],
  );
  const { latest, working, failure } = useJob("compare", request);
  const result = request && latest?.request.matchup === matchup ? latest : undefined;
  const { gain = 0, fields = [], opponents = [] } = result?.reply ?? {};
  const changes = useMemo(() => (result ? rows.map((row) => changeIn(row, result.reply)) : []), [rows, result]);
  const [watched, setWatched] = useState<number>();
  const change = watched === undefined ? undefined : changes[watched];
  return (
    <section className="card stack changes" aria-label={t("title")} aria-busy={working}>
      <header className="row spread">
        <h2>
          {result ? t(Math.abs(gain) < 1e-12 ? "level" : gain > 0 ? "better" : "worse") : t("title")}{" "}
          {result && Math.abs(gain) >= 1e-12 && <Change gain={gain} />}
        </h2>
        <Button look="quiet" size="compact" icon="close" label={t("close")} onClick={comparing.close} />
      </header>
      <div className="pairs">
        {(["old", "new"] as const).map((which) => (
          <Select
            key={which}
            label={t(which)}
            choices={texts}
            value={pair[which].value}
            onChange={(value) => comparing.set(which, value)}
          />
        ))}
      </div>
      {unreadable && <Notice tone="error">{unreadable}</Notice>}
      {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
      {result && change && change.nowLost.length > 0 && (
        <LostStarts
          request={result.request}
          name={at(rows, watched ?? 0).title}
          starts={change.nowLost}
          {...{ rivals, other, onShow }}
          onLeft={() => setWatched(undefined)}
        />
      )}
      {old === revised && <Notice>{t("same")}</Notice>}
      {old !== revised && fields.length > 1 && (
        <p className="field-gains small">
          {[...fields.entries()].map(([index, onField]) => (
            <span key={index}>
              <bdi>{fieldTitle(at(matchup.fields, index).field, language)}</bdi> <Change gain={onField} />
            </span>
          ))}
        </p>
      )}
      {result && old !== revised && (
        <table className="data figures">
          <thead>
            <tr>
              {[shared("opponent"), t("old"), t("new"), t("change"), t("nowLost")].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {changes.map((each, index) => {
              const { name: key, title: name } = at(rows, index);
              const count = each.nowLost.length;
              const watch = (): void => {
                setWatched(index);
                onReveal();
              };
              return (
                <tr key={key}>
                  <th scope="row">{name}</th>
                  <td>{formatPercent(shareOf(each.old), language)}</td>
                  <td>{formatPercent(shareOf(each.new), language)}</td>
                  <td>
                    <Change gain={shareOf(each.new) - shareOf(each.old)} />
                  </td>
                  <td>
                    {count > 0 ? (
                      <Button
                        size="compact"
                        label={t("showLost", { count, name })}
                        aria-pressed={index === watched}
                        onClick={watch}
                      >
                        {formatNumber(count, language)}
                      </Button>
                    ) : (
                      0
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <p className="small soft">
        {result ? (
          <Method results={opponents.map((each) => each.new)} isMelee={isMelee(matchup)} />
        ) : (
          request && shared("working")
        )}
      </p>
    </section>
  );
}
