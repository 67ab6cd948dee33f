import { type ReactElement, useState } from "react";
import { Link } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import { MELEE_FROM_LEVEL } from "../../../api/limits.ts";
import { workshopPath } from "../../../shared/work/paths.ts";
import { hasNews, News, TRIAL_PATH } from "../../league/parts.tsx";
import { useLeagueStrings } from "../../league/strings.ts";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { LevelNews } from "../../tanks/level-news.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useArenaStrings } from "../strings.ts";
import { BattleList } from "./battle-list.tsx";
import { ChallengeDialog, FightButton } from "./challenge.tsx";
import { tankPath } from "./names.ts";
import { useLadderStrings } from "./strings.ts";
import { TankCard } from "./tank-card.tsx";
import { UnsavedEdits } from "./unsaved-edits.tsx";

export function FightPage({ player }: { readonly player: Player }): ReactElement {
  const t = useLadderStrings();
  usePageTitle(useArenaStrings()("fight"));
  const { tank, activeStrategy } = player;
  const recent = useAnswer("GET /tanks/:name/battles", { params: { name: tank.name }, query: { limit: 6 } });
  return (
    <div className="page arena-columns fight-page">
      <div className="stack">
        <TankCard tank={tank} isMine>
          <p className="tank-card-foot">
            {t("fightsWith")} <Link to={workshopPath(activeStrategy.id)}>{activeStrategy.name}</Link>
          </p>
        </TankCard>
        <LevelNews level={tank.level} />
        <LevelNews level={tank.level + 1} isAhead />
        <UnsavedEdits strategy={activeStrategy} />
        <section className="card stack">
          <FightButton challenge={{}} label={t("fightRandom")} />
        </section>
        <ByName />
        <section className="card stack">
          <h2>{t("melee")}</h2>
          {tank.level < MELEE_FROM_LEVEL ? (
            <p className="small soft">{t("meleeLocked", { level: MELEE_FROM_LEVEL })}</p>
          ) : (
            <>
              <p className="small soft">{t("meleeHelp")}</p>
              <FightButton challenge={{ kind: "melee" }} label={t("fightMelee")} />
            </>
          )}
        </section>
      </div>
      <div className="stack">
        <WhileAway player={player} />
        <Ways />
        <section className="card stack">
          <div className="row spread">
            <h2>{t("recent")}</h2>
            <Link to={tankPath(tank.name)}>{t("history")}</Link>
          </div>
          <Loaded answer={recent}>{({ battles }) => <BattleList battles={battles} name={tank.name} />}</Loaded>
        </section>
      </div>
    </div>
  );
}

function ByName(): ReactElement {
  const t = useLadderStrings();
  const [typed, setTyped] = useState("");
  const [opponent, setOpponent] = useState<string>();
  const search = typed.trim();
  const matches = useAnswer("GET /tanks", {
    query: { search, limit: 8, all: "true" },
    enabled: search !== "",
    keepsLast: true,
  }).data;
  return (
    <section className="card stack">
      <h2>{t("byName")}</h2>
      <form className="arena-inline" action={() => setOpponent(search)}>
        <TextInput
          label={t("opponentName")}
          required
          maxLength={100}
          list="tank-names"
          autoComplete="off"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit">{t("challenge")}</Button>
      </form>
      <datalist id="tank-names">
        {matches?.tanks.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {opponent && <ChallengeDialog opponent={opponent} onClose={() => setOpponent(undefined)} />}
    </section>
  );
}

function WhileAway({ player: { tank, unseenBattles } }: { readonly player: Player }): ReactElement | null {
  const t = useLadderStrings();
  const league = useLeagueStrings();
  const action = useAction();
  const away = useAnswer("GET /me/away", { enabled: unseenBattles > 0 }).data;
  const own = useAnswer("GET /league/me").data;
  const newest = unseenBattles > 0 ? away?.battles[0] : undefined;
  if (!newest && !hasNews(own)) return null;
  const { wins = 0, draws = 0, defeats = 0, levelChange = 0 } = away ?? {};
  const change = levelChange === 0 ? "±0" : `${levelChange > 0 ? "+" : "−"}${Math.abs(levelChange)}`;
  const markSeen = async (call: Caller): Promise<void> => {
    if (newest) await call("PUT /me/away/seen", { body: { battleId: newest.id } });
    if (hasNews(own)) await call("PUT /league/me/seen");
  };
  return (
    <section className="card stack arena-news">
      <div className="row spread">
        <h2>{t("away")}</h2>
        <Button size="compact" icon="check" onClick={() => action.run(markSeen)}>
          {t("seen")}
        </Button>
      </div>
      <Refusal action={action} />
      {hasNews(own) && (
        <News own={own}>
          <Link to={TRIAL_PATH}>{league("improve")}</Link>
        </News>
      )}
      {away && newest && (
        <>
          <p>
            {t("awayText", { count: away.total })} {t("awayTally", { wins, draws, defeats, change })}
          </p>
          <BattleList battles={away.battles} name={tank.name} />
        </>
      )}
    </section>
  );
}

const WAYS = [
  { way: "ladder", to: "/arena/tanks", icon: "up" },
  { way: "lobbies", to: "/arena/lobbies", icon: "person" },
  { way: "tournaments", to: "/arena/tournaments", icon: "flag" },
] as const;

/** The other ways to meet players. */
function Ways(): ReactElement {
  const t = useArenaStrings();
  return (
    <ul className="card plain-list arena-rows">
      {WAYS.map(({ way, to, icon }) => (
        <li key={way}>
          <Link className="battle-row" to={to}>
            <Icon name={icon} />
            <span>
              <b>{t(way)}</b> <span className="small soft">{t(`${way}Help`)}</span>
            </span>
            <Icon name="next" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
