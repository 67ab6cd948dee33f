import type { ReactElement } from "react";
import { FOUNDER } from "../../api/limits.ts";
import { isolated } from "../goose/table/isolated.ts";
import { useOnlineTableStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

/** Names whoever the host's role has passed to. Otherwise the others wait for a screen that is gone. */
export function StandIn({ visit: { table, seats, isHost } }: { readonly visit: Visit }): ReactElement | null {
  const t = useOnlineTableStrings();
  const seat = seats.find(({ device }) => device === table.host);
  if (!seat || isHost || table.host === FOUNDER) return null;
  return <p className="goose-stand-in small">{isolated(t("standIn", { name: seat.name }))}</p>;
}
