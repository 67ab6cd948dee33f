import { type ReactElement, useState } from "react";
import { useParams } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import type { TankProfile } from "../../../api/ladder.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { BattleList } from "./battle-list.tsx";
import { FightButton } from "./challenge.tsx";
import { LevelChart } from "./level-chart.tsx";
import { useLadderStrings } from "./strings.ts";
import { TankCard } from "./tank-card.tsx";

export function TankPage({ player }: { readonly player: Player | null }): ReactElement {
  const { name = "" } = useParams();
  usePageTitle(name);
  return (
    <div className="page arena-columns">
      <Loaded answer={useAnswer("GET /tanks/:name", { params: { name } })}>
        {(tank) => <Profile key={name} tank={tank} player={player} />}
      </Loaded>
    </div>
  );
}

function Profile({ tank, player }: { readonly tank: TankProfile; readonly player: Player | null }): ReactElement {
  const t = useLadderStrings();
  const { name } = tank;
  const isMine = name === player?.tank.name;
  // Where each page after the first begins.
  const [cursors, setCursors] = useState<readonly number[]>([]);
  const levels = useAnswer("GET /tanks/:name/levels", { params: { name } });
  const page = useAnswer("GET /tanks/:name/battles", {
    params: { name },
    query: { before: cursors.at(-1), limit: 10 },
    keepsLast: true,
  });
  return (
    <>
      <div className="stack">
        <TankCard tank={tank} isMine={isMine} />
        {player && !isMine && (
          <div className="card stack">
            <FightButton challenge={{ opponent: name }} label={t("challenge")} />
          </div>
        )}
        <section className="card stack">
          <h2>{t("chart")}</h2>
          <Loaded answer={levels}>{({ points }) => <LevelChart points={points} />}</Loaded>
        </section>
      </div>
      <section className="card stack">
        <h2>{t("battles")}</h2>
        <Loaded answer={page}>
          {({ battles, next }) => (
            <>
              <BattleList battles={battles} name={name} />
              {(next !== null || cursors.length > 0) && (
                <div className="row spread">
                  <Button
                    icon="previous"
                    disabled={cursors.length === 0}
                    onClick={() => setCursors(cursors.slice(0, -1))}
                  >
                    {t("newer")}
                  </Button>
                  <Button
                    icon="next"
                    disabled={next === null || page.isPlaceholderData}
                    onClick={() => next && setCursors([...cursors, next])}
                  >
                    {t("older")}
                  </Button>
                </div>
              )}
            </>
          )}
        </Loaded>
      </section>
    </>
  );
}
