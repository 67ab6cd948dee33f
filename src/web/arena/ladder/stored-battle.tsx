import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { Link } from "react-router";
import type { BattleSummary, Replay } from "../../../api/ladder.ts";
import { at } from "../../../base/errors.ts";
import type { Language } from "../../../base/language.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { parseReplay } from "../../../tanks/battle/replay.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { houseStrategyIn } from "../../../tanks/house/strategies.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import { useServedBattle } from "../../league/parts.tsx";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { LevelNews } from "../../tanks/level-news.tsx";
import { BattleLink } from "../../tanks/viewer/battle-link.tsx";
import type { Cue } from "../../tanks/viewer/use-playback.ts";
import { Viewer } from "../../tanks/viewer/viewer.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { LevelMove } from "./battle-list.tsx";
import { Stakes } from "./challenge.tsx";
import { tankPath, useTankName } from "./names.ts";
import { useLadderStrings } from "./strings.ts";

interface StoredBattleProps {
  readonly id: number;
  readonly title: string;
  readonly cueFor: (battle: Battle) => Cue;
  readonly children?: ReactNode | ((battle: Battle, summary: BattleSummary) => ReactNode);
}

/** A battle that the server keeps, in the viewer. */
export function StoredBattle(props: StoredBattleProps): ReactElement {
  const params = { id: props.id };
  const replay = useAnswer("GET /battles/:id", { params, isFixed: true });
  // The battle never changes, but its tanks' names may.
  const summary = useAnswer("GET /battles/:id/summary", { params });
  return (
    <Loaded answer={summary}>
      {(facts) => (
        <Loaded answer={replay}>{(file) => <Watch key={props.id} {...props} summary={facts} replay={file} />}</Loaded>
      )}
    </Loaded>
  );
}

/** A house tank's rules are no secret, so its moves can be explained, and a defeat by it has a turning point. */
function withHouseRules(replay: Replay, summary: BattleSummary, language: Language): Replay {
  const tanks = replay.tanks.map((tank, index) => {
    const { house } = at(summary.tanks, index);
    if (house === null) return tank;
    return { ...tank, strategy: { source: printStrategy(houseStrategyIn(house, language)), draws: "" } };
  });
  return { ...replay, tanks };
}

function Watch({
  id,
  title,
  cueFor,
  children,
  summary,
  replay,
}: StoredBattleProps & { summary: BattleSummary; replay: Replay }): ReactElement {
  const t = useLadderStrings();
  const language = useLanguage();
  const nameOf = useTankName();
  const battle = useMemo(() => {
    const read = parseReplay(JSON.stringify(withHouseRules(replay, summary, language)));
    return { ...read, tanks: read.tanks.map((tank, index) => ({ ...tank, name: nameOf(at(summary.tanks, index)) })) };
  }, [replay, summary, nameOf, language]);
  const mine = summary.tanks.findIndex((tank) => tank.mine);
  const own = summary.tanks[mine];
  const [cue] = useState<Cue>(() => ({ focus: Math.max(0, mine), ...cueFor(battle) }));
  const isSecretDefeat =
    mine >= 0 && battle.winner !== mine && summary.tanks.some((tank) => !tank.mine && tank.house === null);
  const again = useAnswer("POST /battles/:id/again", {
    params: { id },
    body: {},
    enabled: isSecretDefeat,
    isFixed: true,
  });
  const whatIf = useServedBattle(again.data)?.whatIf;
  return (
    <Viewer {...{ battle, cue, whatIf }}>
      {(playback) => (
        <>
          <h1>{title}</h1>
          <p className="small">
            <Stakes {...summary} />
          </p>
          <ul className="card plain-list arena-rows battle-result">
            {summary.tanks.map((tank, index) => (
              <li key={playback.names[index]}>
                <Emblem index={index} />
                <b>
                  {tank.house !== null || tank.deleted ? (
                    playback.names[index]
                  ) : (
                    <Link to={tankPath(tank.name)}>{tank.name}</Link>
                  )}
                </b>
                <span className="small soft">
                  <LevelMove tank={playback.isRevealed ? tank : { ...tank, levelChange: 0 }} />
                </span>
                {playback.isRevealed && <span className={`arena-tag ${tank.outcome}`}>{t(tank.outcome)}</span>}
              </li>
            ))}
          </ul>
          {playback.isRevealed && own && own.levelChange > 0 && <LevelNews level={own.level + own.levelChange} />}
          {typeof children === "function" ? children(battle, summary) : children}
          <p className="small soft">
            {fieldTitle(battle.field, language)} · {formatMoment(summary.playedAt, language)}
          </p>
          <BattleLink playback={playback} address={`${location.origin}/arena/battles/${id}`} />
          <p className="small soft">{t("linkHelp")}</p>
        </>
      )}
    </Viewer>
  );
}
