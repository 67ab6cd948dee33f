import { type ReactElement, useMemo } from "react";
import { Outlet, useSearchParams } from "react-router";
import { useAnswer } from "../../online/queries.ts";
import { textOf } from "../../online/session/held.ts";
import { useOutbox } from "../../online/this-tab.ts";
import { GarageContext } from "../../tanks/own-strategies.ts";
import { strategyItem } from "./use-strategy.ts";

/** Offers a signed-in player's strategy to the pages inside it: the one in the address, or the active one. */
export default function WithGarage(): ReactElement {
  const player = useAnswer("GET /me").data?.player;
  const id = Number(useSearchParams()[0].get("garage")) || (player?.activeStrategy.id ?? 0);
  const reading = { params: { id }, enabled: Boolean(player) };
  const active = useAnswer("GET /strategies/:id", reading).data;
  const versions = useAnswer("GET /strategies/:id/versions", reading).data?.versions;
  const typed = useOutbox().shown(strategyItem(id))?.text;
  const hidesDrafts = Boolean(player?.className);
  const garage = useMemo(
    () =>
      active && versions && { active: { name: active.name, source: typed ?? textOf(active), versions }, hidesDrafts },
    [active, typed, versions, hidesDrafts],
  );
  return (
    <GarageContext value={garage}>
      <Outlet />
    </GarageContext>
  );
}
