import type { ReactElement } from "react";
import { Link, useLocation, useParams } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import { NotFound } from "../../app/dead-ends.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { StoredBattle } from "./stored-battle.tsx";
import { useLadderStrings } from "./strings.ts";

export default function BattlePage({ player }: { readonly player: Player | null }): ReactElement {
  const t = useLadderStrings();
  const id = Number(useParams().id);
  const isFresh = useLocation().state?.isFresh === true;
  const title = t("battle", { id });
  usePageTitle(title);
  if (!Number.isSafeInteger(id)) return <NotFound />;
  return (
    <StoredBattle id={id} title={title} cueFor={() => ({ playing: isFresh })}>
      {player && (
        <div className="row">
          <Link className="button" to="/arena">
            {t("toArena")}
          </Link>
          <Link className="button" to={`/arena/garage/${player.activeStrategy.id}`}>
            {t("improve")}
          </Link>
        </div>
      )}
    </StoredBattle>
  );
}
