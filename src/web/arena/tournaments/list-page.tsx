import { type ReactElement, useState } from "react";
import { Link } from "react-router";
import type { TournamentSummary } from "../../../api/tournaments.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded, Pager } from "../../online/states.tsx";
import { Banner } from "../../tournament/parts.tsx";
import { useTournamentStrings } from "../../tournament/strings.ts";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { JoinByCode } from "./join-page.tsx";
import { NEW_TOURNAMENT_PATH, tournamentPath } from "./paths.ts";
import { useHostingStrings, useTitle } from "./strings.ts";

const PAGE = 8;

export function ListPage(): ReactElement {
  const t = useHostingStrings();
  usePageTitle(t("title"));
  return (
    <div className="page stack arena-medium">
      <Banner title={t("title")}>
        <p className="soft">{t("intro")}</p>
      </Banner>
      <section className="card stack">
        <h2>{t("joinTitle")}</h2>
        <JoinByCode />
      </section>
      <section className="card stack">
        <div className="row spread">
          <h2>{t("yours")}</h2>
          <Link className="button" to={NEW_TOURNAMENT_PATH}>
            <Icon name="plus" /> {t("new")}
          </Link>
        </div>
        <Loaded answer={useAnswer("GET /tournaments")}>{(answer) => <Tournaments {...answer} />}</Loaded>
      </section>
    </div>
  );
}

function Tournaments({ tournaments }: { readonly tournaments: readonly TournamentSummary[] }): ReactElement {
  const t = useHostingStrings();
  const shared = useTournamentStrings();
  const language = useLanguage();
  const titleOf = useTitle();
  const [offset, setOffset] = useState(0);
  if (tournaments.length === 0) return <p className="soft">{t("none")}</p>;
  return (
    <>
      <ul className="plain-list arena-rows">
        {tournaments.slice(offset, offset + PAGE).map((each) => (
          <li key={each.id}>
            <Link className="battle-row" to={tournamentPath(each.id)}>
              <span className={`arena-tag tournament-${each.status}`}>{shared(each.status)}</span>
              <span>
                <b>{titleOf(each)}</b>
                <span className="small soft">
                  {shared("tanks", { count: each.entrantCount })} ·{" "}
                  {formatMoment(each.startedAt ?? each.createdAt, language)}
                </span>
              </span>
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
      <Pager offset={offset} limit={PAGE} total={tournaments.length} onChange={setOffset} />
    </>
  );
}
