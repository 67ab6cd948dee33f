// The workshop against secret rules, which only the server can play: the league's, or those of a ladder battle.
import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { Link, useSearchParams } from "react-router";
import type { DuelStart, LeagueOpponent } from "../../api/league.ts";
import { listOf } from "../../base/language.ts";
import { LEAGUE_PATH } from "../../shared/work/paths.ts";
import type { Field } from "../../tanks/field/field.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { bareRules } from "../../tanks/language/print.ts";
import type { Caller } from "../online/client.ts";
import { type Answer, useAction, useAnswer } from "../online/queries.ts";
import { Loaded, Refusal, sentenceOf } from "../online/states.tsx";
import { Change } from "../tanks/score-parts.tsx";
import type { OwnStrategy, Served } from "../tanks/strategies/strategies.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Narration } from "../ui/notice.tsx";
import { useTimeout } from "../ui/page-hooks.ts";
import { formatPercent, useLanguage } from "../ui/strings.ts";
import { Opponents, useLeagueLive, useSeasonFields, useServedBattle } from "./parts.tsx";
import { useLeagueStrings } from "./strings.ts";

const TYPING_PAUSE_MS = 400;

/** The rules to ask the server about. They follow the typed ones after a pause, and never overtake an answer. */
function useAsked(typed: string | undefined): [string | undefined, (isAnswering: boolean) => void] {
  const [asked, setAsked] = useState(typed);
  const [isAnswering, setAnswering] = useState(false);
  useTimeout(() => setAsked(typed), !isAnswering && typed !== undefined && TYPING_PAUSE_MS, typed);
  return [asked, (is) => is !== isAnswering && setAnswering(is)];
}

/** The address says what is on show: `league`, with an `opponent`, `field` and `example`, or a ladder `battle`. */
export function useServed(strategy: OwnStrategy, save: () => Promise<void>): Served {
  const t = useLeagueStrings();
  const rules = useMemo(() => {
    const { strategy: read, errors } = readStrategy(strategy.text, 1);
    return errors.length > 0 ? undefined : bareRules(read);
  }, [strategy.text]);
  const [search, setSearch] = useSearchParams();
  const change = (changes: Record<string, number | string | undefined>): void => {
    const all = Object.entries({ ...Object.fromEntries(search), ...changes });
    setSearch(
      all.flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)] as [string, string]])),
      { replace: true },
    );
  };
  const isLeague = search.has("league");
  const [opponent = 0, field = 0, example = 0, ladder = 0] = ["opponent", "field", "example", "battle"].map((key) =>
    Number(search.get(key)),
  );
  const season = useAnswer("GET /league", { query: { limit: 1 }, enabled: isLeague });
  const fields = useSeasonFields(season.data?.season);

  const [tried, setTrying] = useAsked(rules);
  const trial = useAnswer("POST /league/trials", {
    body: { source: tried ?? "" },
    enabled: isLeague && tried !== undefined,
    keepsLast: true,
  });
  setTrying(trial.isFetching);
  useLeagueLive(isLeague ? season.data?.season : undefined, season.refetch);
  // Trials have a rate, so one is repeated only for a new season or new players, and once they have all played.
  const pending = season.data?.pending ?? 0;
  const table = useRef<string>(undefined);
  useEffect(() => {
    if (!season.data) return;
    const { pending, players, season: open } = season.data;
    const now = pending > 0 ? (table.current ?? "playing") : `${open.number} ${players}`;
    if (table.current !== undefined && table.current !== now) void trial.refetch();
    table.current = now;
  }, [season.data, trial.refetch]);
  const watch = ({ id }: LeagueOpponent, place: number): void =>
    change({
      opponent: id,
      field: place,
      example: id === opponent && place === field ? example + 1 : 0,
      battle: undefined,
    });
  // It opens on the worst defeat, by a player if there is one.
  const watchWorst = useEffectEvent(() => {
    const hardestFirst = trial.data?.opponents.toSorted((one, other) => one.share - other.share) ?? [];
    const worst = hardestFirst.find(({ house, share }) => !house && share < 0.5) ?? hardestFirst[0];
    if (worst && (!opponent || hasLeft)) watch(worst, worst.shares.indexOf(Math.min(...worst.shares)));
  });
  const hasTrial = isLeague && trial.data !== undefined;
  // The opponent has withdrawn, or belongs to a season that has ended.
  const hasLeft = hasTrial && opponent > 0 && !trial.data.opponents.some(({ id }) => id === opponent);
  useEffect(() => void ((hasTrial || hasLeft) && watchWorst()), [hasTrial, hasLeft]);
  const level = season.data?.season.level;

  const { battle, failure } = useSecretBattle(
    rules,
    ladder,
    isLeague && opponent ? { opponent, field, example } : undefined,
  );
  const isOutdated = trial.isFetching || tried !== rules;
  const setLeague = (isWanted: boolean): void =>
    change({ league: isWanted ? "" : undefined, opponent: undefined, battle: undefined });
  const hasFailed = isLeague && trial.isError;
  return {
    battle,
    failure: hasFailed ? undefined : failure,
    leaveBattle: () =>
      void (
        (ladder || opponent) &&
        change({ opponent: undefined, field: undefined, example: undefined, battle: undefined })
      ),
    setLeague,
    league: isLeague
      ? {
          season: level === undefined || fields.length === 0 ? undefined : { level, fields },
          heading:
            trial.error?.problem.code === "league-off" ? (
              <div className="desk-goal stack">
                <p className="small" role="alert">
                  {sentenceOf(trial.error)}
                </p>
                <Button size="compact" onClick={() => setLeague(false)}>
                  {t("toHouseTanks")}
                </Button>
              </div>
            ) : (
              <Heading {...{ strategy, rules, save, isOutdated }} answer={trial} />
            ),
          opponents: (onWatched) =>
            !hasFailed && (
              <TrialOpponents
                {...{ trial, fields, isOutdated, pending }}
                chosen={{ opponent, field }}
                onWatch={(rival, place) => {
                  watch(rival, place);
                  onWatched();
                }}
              />
            ),
        }
      : undefined,
  };
}

/** One start, which stays the same while the rules are edited. */
function useSecretBattle(
  rules: string | undefined,
  ladder: number,
  inLeague: { opponent: number; field: number; example: number } | undefined,
): Pick<Served, "battle" | "failure"> {
  const t = useLeagueStrings();
  const language = useLanguage();
  const [source, setAnswering] = useAsked(rules);
  const choice = JSON.stringify([ladder, inLeague]);
  const [first, setFirst] = useState<{ choice: string; source: string | undefined; start: DuelStart | undefined }>();
  const start = first?.choice === choice && first.source !== source ? first.start : undefined;
  const reading = { isFixed: true, keepsLast: true };
  const again = useAnswer("POST /battles/:id/again", {
    ...reading,
    params: { id: ladder },
    body: { source },
    enabled: ladder > 0,
  });
  const met = useAnswer("POST /league/battles", {
    ...reading,
    body: { opponent: 0, ...inLeague, source: source ?? "", start },
    enabled: inLeague !== undefined && source !== undefined,
  });
  const answer = ladder > 0 ? again : inLeague && met;
  setAnswering(answer?.isFetching === true);
  if (answer?.data && !answer.isPlaceholderData && first?.choice !== choice)
    setFirst({ choice, source, start: answer.data.start });
  const served = useServedBattle(answer?.data);
  const focus = answer?.data?.mine ?? 0;
  const cue = useMemo(() => first && { revealed: true, focus }, [first, focus]);
  const battle = useMemo(() => {
    const names = served?.battle.tanks.filter((_, index) => index !== focus).map(({ name }) => name) ?? [];
    return served && { ...served, cue, caption: t("sameStart", { names: listOf(names, "and", language) }) };
  }, [served, cue, focus, t, language]);
  return { battle, failure: answer?.error && <Loaded answer={{ ...answer, data: undefined }}>{() => null}</Loaded> };
}

interface HeadingProps {
  readonly strategy: OwnStrategy;
  readonly rules: string | undefined;
  readonly save: () => Promise<void>;
  readonly answer: Answer<"POST /league/trials">;
  readonly isOutdated: boolean;
}

/** In the goal's place: where these rules would rank, and the one button that enters them. */
function Heading({ strategy, rules, save, answer, isOutdated }: HeadingProps): ReactElement {
  const trial = answer.isError ? undefined : answer.data;
  const t = useLeagueStrings();
  const language = useLanguage();
  const action = useAction();
  const entry = useAnswer("GET /league/me").data?.entry;
  const isSame = rules !== undefined && entry?.rules === rules;
  const isEntered = isSame && !entry.carried;
  const isUnsaved = strategy.text !== strategy.saved;
  const enter = async (call: Caller): Promise<void> => {
    if (isUnsaved) await save();
    await call("PUT /league/me", { body: { strategyId: strategy.id } });
  };
  const words =
    rules === undefined
      ? t("mendFirst")
      : trial && !isOutdated
        ? t(isSame ? "hasRank" : "wouldRank", { rank: trial.rank, players: trial.players })
        : t(answer.isError ? "noRank" : "trying");
  const gain = trial && typeof entry?.score === "number" && entry.rules !== rules ? trial.score - entry.score : 0;
  return (
    <>
      <header>
        <h2>
          <Icon name="flag" /> {words}
        </h2>
        <p className="desk-score figures">
          <span className="caption">
            <span>{t("trial")}</span> {gain !== 0 && <Change gain={gain} />}
          </span>
          <b className="score-total">{trial ? formatPercent(trial.score, language) : "…"}</b>
        </p>
      </header>
      <div className="desk-goal stack">
        {isEntered ? (
          <p className="small">
            {t(entry?.pending ? "yourDuels" : "isEntered")} <Link to={LEAGUE_PATH}>{t("seeTable")}</Link>
          </p>
        ) : (
          <Button
            size="compact"
            icon="check"
            disabled={action.busy || rules === undefined}
            onClick={() => action.run(enter)}
          >
            {t(isUnsaved ? "saveAndEnter" : isSame ? "enterAgain" : "enter")}
            {!isSame && entry?.rank && ` (${t("nowRank", { rank: entry.rank })})`}
          </Button>
        )}
        <Refusal action={action} />
        {answer.isError && <Loaded answer={{ ...answer, data: undefined }}>{() => null}</Loaded>}
      </div>
      <Narration>{!isOutdated && words}</Narration>
    </>
  );
}

interface TrialOpponentsProps {
  readonly trial: Answer<"POST /league/trials">;
  readonly fields: readonly Field[];
  readonly isOutdated: boolean;
  /** The entries that the trial could not yet meet. */
  readonly pending: number;
  readonly chosen: { readonly opponent: number; readonly field: number };
  readonly onWatch: (opponent: LeagueOpponent, field: number) => void;
}

function TrialOpponents({ trial, isOutdated, pending, ...props }: TrialOpponentsProps): ReactElement {
  const t = useLeagueStrings();
  return (
    <section className="card stack league-trial" aria-label={t("trial")} aria-busy={isOutdated}>
      <Loaded answer={trial}>{({ opponents }) => <Opponents opponents={opponents} {...props} />}</Loaded>
      <p className="small soft">{pending > 0 ? t("pending", { count: pending }) : t("sharesHelp")}</p>
    </section>
  );
}
