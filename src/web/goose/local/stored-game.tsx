import type { ReactElement, ReactNode } from "react";
import { Link, type LinkProps } from "react-router";
import { LEVEL_NAMES } from "../../../goose/level.ts";
import { Icon } from "../../ui/icon.tsx";
import { useLanguage } from "../../ui/strings.ts";
import type { Sitting } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

/** In the history, it marks a visit on which the stored game was chosen, so that a reload does not ask again. */
export const AT_TABLE = { atTable: true } as const;

/** Over the board, for somebody who comes upon a game that was left here. */
export function GameOffer({ current, children }: { current: Sitting; children: ReactNode }): ReactElement {
  const t = useLocalStrings();
  const language = useLanguage();
  const { level, moves, players } = current.game;
  return (
    <section className="goose-cover" aria-label={t("leftHere")}>
      <h2>{t("leftHere")}</h2>
      <p>
        <bdi>{players.join(", ")}</bdi>
        <br />
        <span className="soft">
          {LEVEL_NAMES[level][language]} · {t("throwsMade", { count: moves.length })}
        </span>
      </p>
      <div className="row">
        <Link className="button primary" to="/goose" state={AT_TABLE} replace>
          {t("resume")}
        </Link>
        {children}
      </div>
    </section>
  );
}

interface WayBackProps extends Pick<LinkProps, "to" | "state"> {
  readonly players: readonly { readonly name: string }[];
  readonly children: ReactNode;
}

/** On the setup page, a link to a game that has begun. */
export function WayBack({ players, children, ...link }: WayBackProps): ReactElement {
  return (
    <Link className="goose-way-back" {...link}>
      <b>{children}</b>
      <bdi className="soft">{players.map(({ name }) => name).join(", ")}</bdi>
      <Icon name="next" />
    </Link>
  );
}
