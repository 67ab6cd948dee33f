import { type ReactElement, useState } from "react";
import { Link } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import type { TankProfile } from "../../../api/ladder.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded, Pager } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { TankSearch } from "../../ui/tank-search.tsx";
import { ChallengeDialog } from "./challenge.tsx";
import { tankPath } from "./names.ts";
import { useLadderStrings } from "./strings.ts";

const PAGE = 25;

export function LeaderboardPage({ player }: { readonly player: Player | null }): ReactElement {
  const t = useLadderStrings();
  usePageTitle(t("leaderboard"));
  const [{ search, offset }, setQuery] = useState({ search: "", offset: 0 });
  const [opponent, setOpponent] = useState<string>();
  const answer = useAnswer("GET /tanks", { query: { search: search.trim(), offset, limit: PAGE }, keepsLast: true });
  const row = ({ name, rank, level, wins, draws, defeats }: TankProfile): ReactElement => {
    const isMine = name === player?.tank.name;
    return (
      <tr key={name} className={isMine ? "mine" : undefined}>
        <td>
          <span className={`ladder-rank rank-${rank}`}>{rank}</span>
        </td>
        <th scope="row" className="words">
          <Link to={tankPath(name)}>{name}</Link>
        </th>
        <td className="ladder-level">{level}</td>
        <td className="ladder-record">{`${wins} / ${draws} / ${defeats}`}</td>
        {player && (
          <td>
            {isMine ? (
              t("you")
            ) : (
              <Button
                size="compact"
                icon="target"
                label={t("challengeTank", { name })}
                onClick={() => setOpponent(name)}
              />
            )}
          </td>
        )}
      </tr>
    );
  };
  return (
    <div className="page stack arena-medium">
      <div className="row spread">
        <h1>{t("leaderboard")}</h1>
        <TankSearch value={search} onChange={(typed) => setQuery({ search: typed, offset: 0 })} />
      </div>
      <Loaded answer={answer}>
        {({ tanks, total }) => (
          <div className="card stack">
            {total === 0 ? (
              <p className="soft">{t(search ? "nobody" : "empty")}</p>
            ) : (
              <table className="data figures ladder">
                <thead>
                  <tr>
                    {["#", t("tank"), t("level"), t("record")].map((heading, column) => (
                      <th key={heading} scope="col" className={column === 1 ? "words" : undefined}>
                        {heading}
                      </th>
                    ))}
                    {player && (
                      <th scope="col">
                        <span className="visually-hidden">{t("challenge")}</span>
                      </th>
                    )}
                  </tr>
                </thead>
                <tbody>{tanks.map(row)}</tbody>
              </table>
            )}
            <Pager offset={offset} limit={PAGE} total={total} onChange={(to) => setQuery({ search, offset: to })} />
          </div>
        )}
      </Loaded>
      {opponent && <ChallengeDialog opponent={opponent} onClose={() => setOpponent(undefined)} />}
    </div>
  );
}
