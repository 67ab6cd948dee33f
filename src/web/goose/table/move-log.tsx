import { memo, type ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import type { Move } from "../../../goose/move.ts";
import { describeMove, type Table } from "../../../goose/narration.ts";
import type { Seat } from "../../../goose/seats.ts";
import { Emblem } from "../../ui/emblem.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { isolated } from "./isolated.ts";
import { useTableStrings } from "./strings.ts";

interface MoveLogProps {
  readonly table: Table & { readonly moves: readonly Move[] };
  readonly seats: readonly Seat[];
  /** How many moves to list. */
  readonly shown: number;
}

/** The rest are in the replay; a page with thousands of lines would crawl. */
const MOST_LINES = 500;

/** The moves so far, the newest first. */
export const MoveLog = memo(function MoveLog({ table, seats, shown }: MoveLogProps): ReactElement {
  const t = useTableStrings();
  const language = useLanguage();
  const numbers = Array.from({ length: Math.min(shown, MOST_LINES) }, (_, back) => shown - back);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <section className="goose-log card" aria-label={t("log")} tabIndex={0}>
      <h2>{t("log")}</h2>
      {shown === 0 && <p className="soft small">{t("emptyLog")}</p>}
      <ol className="plain-list small" reversed>
        {numbers.map((number) => {
          const move = at(table.moves, number - 1);
          return (
            <li key={number}>
              <span className="soft figures">{number}</span>
              <Emblem index={at(seats, move.player).emblem} />
              <span>{isolated(describeMove(table, move, language).join(" "))}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
});
