import type { ReactElement } from "react";
import { Link } from "react-router";
import { Icon } from "../ui/icon.tsx";
import { useArenaStrings } from "./strings.ts";

const WAYS = [
  { way: "ladder", to: "/arena/tanks", icon: "up" },
  { way: "lobbies", to: "/arena/lobbies", icon: "person" },
  { way: "tournaments", to: "/arena/tournaments", icon: "flag" },
] as const;

/** The other ways to meet players. */
export function Ways(): ReactElement {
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
