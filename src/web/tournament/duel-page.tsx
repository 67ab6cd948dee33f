import { type ReactElement, useMemo } from "react";
import { useHref, useParams, useSearchParams } from "react-router";
import { DUEL_EXAMPLES } from "../../api/tournament-limits.ts";
import type { DuelOutcome, ExampleQuery, TournamentDuel } from "../../api/tournaments.ts";
import { at } from "../../base/errors.ts";
import { OUTCOMES } from "../../shared/tournament/final.ts";
import type { Battle } from "../../tanks/battle/record.ts";
import { type Score, shareOf } from "../../tanks/duel/duel.ts";
import { Loaded } from "../online/states.tsx";
import { ScoreBar } from "../tanks/score-parts.tsx";
import { useTankStrings } from "../tanks/strings.ts";
import { BattleLink, cueInAddress } from "../tanks/viewer/battle-link.tsx";
import { Viewer } from "../tanks/viewer/viewer.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { Segments, Select } from "../ui/inputs.tsx";
import { NotFound } from "../ui/not-found.tsx";
import { Notice } from "../ui/notice.tsx";
import { usePageTitle, useReducedMotion } from "../ui/page-hooks.ts";
import { formatPercent, useLanguage } from "../ui/strings.ts";
import { useHeadToHeadStrings } from "./head-to-head/strings.ts";
import { BackLink, EntrantName } from "./parts.tsx";
import { placingsOf } from "./results.ts";
import { useTournamentStrings } from "./strings.ts";
import type { TournamentView } from "./view.ts";
import { headToHeadPath, indexIn } from "./view.ts";

const COUNT_OF = { win: "wins", draw: "draws", loss: "losses" } as const;

interface Pair {
  readonly tournament: TournamentView;
  readonly a: number;
  readonly b: number;
}

/** The battles of one pair, in the viewer. The address says which one. */
export function DuelPage({ tournament }: { readonly tournament: TournamentView }): ReactElement {
  const params = useParams();
  const [a, b] = [params.a, params.b].map((text) => indexIn(text, tournament.entrants.length));
  if (a === undefined || b === undefined || a === b) return <NotFound />;
  return <Duel key={`${a} ${b}`} tournament={tournament} a={a} b={b} />;
}

function Duel(pair: Pair): ReactElement {
  const t = useHeadToHeadStrings();
  const { tournament, a, b } = pair;
  usePageTitle(t("pair", { a: at(tournament.entrants, a).name, b: at(tournament.entrants, b).name }));
  const [search] = useSearchParams();
  const duel = tournament.useDuel(a, b);
  const query = duel.data && exampleFor(search, duel.data);
  const replay = tournament.useBattle(a, b, query);
  if (duel.data && query && replay.data) {
    return (
      <Watch battle={replay.data} focus={at(tournament.entrants, b).mine ? 1 : 0}>
        <Chooser {...pair} duel={duel.data} query={query} />
      </Watch>
    );
  }
  return (
    <div className="page stack tournament-page">
      <BackToMap {...pair} />
      <Loaded answer={duel}>
        {() => (query ? <Loaded answer={replay}>{() => null}</Loaded> : <Notice>{t("unplayed")}</Notice>)}
      </Loaded>
    </div>
  );
}

/** The battle that the address asks for, or the nearest that there is. */
function exampleFor(search: URLSearchParams, { fields }: TournamentDuel): Required<ExampleQuery> | undefined {
  const asked = indexIn(search.get("field"), fields.length) ?? 0;
  const field = fields[asked] ? asked : fields.findIndex((score) => score !== null);
  const score = fields[field];
  if (!score) return undefined;
  const countOf = (outcome: DuelOutcome): number => score[COUNT_OF[outcome]];
  const outcome =
    OUTCOMES.find((each) => each === search.get("outcome") && countOf(each) > 0) ??
    OUTCOMES.reduce((best, each) => (countOf(each) > countOf(best) ? each : best));
  return { field, outcome, example: indexIn(search.get("example"), examplesOf(score, outcome)) ?? 0 };
}

const examplesOf = (score: Score, outcome: DuelOutcome): number => Math.min(DUEL_EXAMPLES, score[COUNT_OF[outcome]]);

function Watch({ battle, focus, children }: { battle: Battle; focus: number; children: ReactElement }): ReactElement {
  const playing = !useReducedMotion();
  const [search] = useSearchParams();
  // The battle was chosen by its outcome, so that is no secret.
  const cue = useMemo(
    () => ({ playing, focus, revealed: true, ...cueInAddress(battle, search) }),
    [battle, search, playing, focus],
  );
  const rest = new URLSearchParams([...search].filter(([key]) => key !== "turn" && key !== "tank"));
  const address = new URL(useHref({ search: String(rest) }), location.href).href;
  return (
    <Viewer battle={battle} cue={cue}>
      {(playback) => (
        <>
          {children}
          <BattleLink playback={playback} address={address} />
        </>
      )}
    </Viewer>
  );
}

function BackToMap({ tournament, a, b }: Pair): ReactElement {
  const t = useTournamentStrings();
  const placings = placingsOf(tournament);
  const [row, column] = [a, b].map((wanted) => placings.findIndex(({ index }) => index === wanted));
  const field = indexIn(useSearchParams()[0].get("field"), tournament.fields.length);
  const search = `?row=${row}&column=${column}${field === undefined ? "" : `&field=${field}`}`;
  return <BackLink to={headToHeadPath(tournament.path) + search}>{t("headToHead")}</BackLink>;
}

function Chooser(props: Pair & { duel: TournamentDuel; query: Required<ExampleQuery> }): ReactElement {
  const t = useHeadToHeadStrings();
  const tanks = useTankStrings();
  const shared = useTournamentStrings();
  const language = useLanguage();
  const [, setSearch] = useSearchParams();
  const { tournament, a, b, duel, query } = props;
  const [one, other] = [at(tournament.entrants, a), at(tournament.entrants, b)];
  const score = duel.fields[query.field] ?? { wins: 0, draws: 0, losses: 0 };
  const choose = (change: Partial<ExampleQuery>): void => {
    const { field, outcome, example } = { ...query, example: 0, ...change };
    setSearch({ field: String(field), outcome, example: String(example) }, { replace: true });
  };
  const fields = tournament.fields.flatMap(({ name }, value) => (duel.fields[value] ? [{ value, label: name }] : []));
  return (
    <>
      <BackToMap {...props} />
      <h1 className="tournament-pair">{t("pair", { a: one.name, b: other.name })}</h1>
      {fields.length > 1 ? (
        <Select label={tanks("field")} choices={fields} value={query.field} onChange={(field) => choose({ field })} />
      ) : (
        <p className="small soft">{fields[0]?.label}</p>
      )}
      <div className="card stack">
        {[one, other].map((entrant, side) => (
          <p key={entrant.id} className="tournament-side">
            <Emblem index={side} />
            <EntrantName entrant={entrant} />
            <span className="tournament-share">
              {formatPercent(side ? 1 - shareOf(score) : shareOf(score), language)}
            </span>
          </p>
        ))}
        <ScoreBar score={score} />
        <p className="small soft">
          <bdi>{one.name}</bdi>: {shared("record", { ...score })}
        </p>
      </div>
      <Segments
        label={t("outcomeFor", { name: one.name })}
        choices={OUTCOMES.filter((each) => examplesOf(score, each) > 0).map((value) => ({ value, label: t(value) }))}
        value={query.outcome}
        onChange={(outcome) => choose({ outcome })}
      />
      <Segments
        label={t("example")}
        choices={Array.from({ length: examplesOf(score, query.outcome) }, (_, value) => ({
          value,
          label: String(value + 1),
        }))}
        value={query.example}
        onChange={(example) => choose({ example })}
      />
    </>
  );
}
