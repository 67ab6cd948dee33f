import type { ReactElement } from "react";
import { Link, useLocation, useNavigate, useParams } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import type { BattleSummary } from "../../../api/ladder.ts";
import { workshopPath } from "../../../shared/work/paths.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { cueInAddress } from "../../tanks/viewer/battle-link.tsx";
import type { Cue } from "../../tanks/viewer/use-playback.ts";
import { prepareRematch } from "../../tanks/workshop/choices.ts";
import { Button } from "../../ui/button.tsx";
import { NotFound } from "../../ui/not-found.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { StoredBattle } from "./stored-battle.tsx";
import { useLadderStrings } from "./strings.ts";

export default function BattlePage({ player }: { readonly player: Player | null }): ReactElement {
  const t = useLadderStrings();
  const id = Number(useParams().id);
  const { state, search } = useLocation();
  // A challenge has just fought it, or a list has told its result. From any other link it waits, and tells nothing.
  const cueFor = (battle: Battle): Cue =>
    cueInAddress(battle, new URLSearchParams(search)) ?? {
      playing: state?.isFresh === true,
      revealed: state?.isKnown === true,
    };
  const title = t("battle", { id });
  usePageTitle(title);
  const navigate = useNavigate();
  const improve = ({ activeStrategy }: Player, battle: Battle, { tanks }: BattleSummary): void => {
    const mine = tanks.findIndex((tank) => tank.mine);
    const house = tanks.find((tank) => tank.house !== null)?.house ?? undefined;
    const rematch = mine < 0 ? undefined : prepareRematch(battle, mine, house);
    // Another player's rules are secret, so the server plays that start again.
    const isSecret = mine >= 0 && tanks.some((tank) => !tank.mine && tank.house === null);
    void navigate(workshopPath(activeStrategy.id) + (isSecret ? `&battle=${id}` : ""), { state: { rematch } });
  };
  if (!Number.isSafeInteger(id)) return <NotFound />;
  return (
    <StoredBattle id={id} title={title} cueFor={cueFor}>
      {(battle, summary) =>
        player && (
          <div className="row">
            <Link className="button" to="/arena">
              {t("toArena")}
            </Link>
            <Button onClick={() => improve(player, battle, summary)}>{t("improve")}</Button>
          </div>
        )
      }
    </StoredBattle>
  );
}
