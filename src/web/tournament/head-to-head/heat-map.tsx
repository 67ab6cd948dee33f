import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type ReactElement,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { Link } from "react-router";
import type { HeadToHead } from "../../../api/tournaments.ts";
import { shareOf } from "../../../tanks/duel/duel.ts";
import { wholePercent } from "../../tanks/whole-percent.ts";
import { classes } from "../../ui/button.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { EntrantName } from "../parts.tsx";
import { type Placing, scoreBetween } from "../results.ts";
import { useTournamentStrings } from "../strings.ts";
import { duelPath } from "../view.ts";
import { type Cursor, moved, SHEET, sheetOf } from "./cursor.ts";
import { useHeadToHeadStrings } from "./strings.ts";

/** How far from an even duel each deeper shade begins, in points out of 100. */
const SHADE_STEPS = [5, 20, 35];
const LEGEND = [0, 25, 40, 50, 60, 75, 100];

function shadeOf(percent: number): string {
  const depth = SHADE_STEPS.filter((step) => Math.abs(percent - 50) >= step).length;
  return depth === 0 ? "tournament-even" : `tournament-${percent > 50 ? "ahead" : "behind"}-${depth}`;
}

interface Results {
  readonly path: string;
  readonly field: number | undefined;
  readonly table: HeadToHead;
}

interface HeatMapProps extends Results {
  readonly placings: readonly Placing[];
  readonly cursor: Cursor;
  readonly onMove: (cursor: Cursor) => void;
}

function squareAt(target: EventTarget): Cursor | undefined {
  const { row, column } = target instanceof HTMLElement ? target.dataset : ({} as DOMStringMap);
  return row && column ? { row: Number(row), column: Number(column) } : undefined;
}

/** The sheet that holds the cursor. It is one tab stop, and the arrow keys run on into the next sheet. */
export function HeatMap({ placings, cursor, onMove, ...results }: HeatMapProps): ReactElement {
  const t = useTournamentStrings();
  const [hovered, setHovered] = useState<Cursor>();
  const grid = useRef<HTMLTableElement>(null);
  const takesFocus = useRef(false);
  useEffect(() => {
    if (takesFocus.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    takesFocus.current = false;
  });
  const [top, left] = [sheetOf(cursor.row), sheetOf(cursor.column)];
  const columns = useMemo(() => placings.slice(left, left + SHEET), [placings, left]);
  const shown = hovered ?? cursor;
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = event.altKey || event.metaKey ? undefined : moved(cursor, event.key, event.ctrlKey, placings.length);
    if (!to) return;
    event.preventDefault();
    takesFocus.current = true;
    setHovered(undefined);
    onMove(to);
  };
  return (
    <>
      <div className="tournament-map-scroll">
        <table
          ref={grid}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table with arrow keys is ARIA's own grid pattern
          role="grid"
          className="tournament-map figures"
          style={{ "--columns": columns.length } as CSSProperties}
          aria-label={t("headToHead")}
          onKeyDown={onKeyDown}
          onFocus={({ target }) => onMove(squareAt(target) ?? cursor)}
          onPointerOver={({ target }) => setHovered(squareAt(target))}
          onPointerLeave={() => setHovered(undefined)}
        >
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">{t("tank")}</span>
              </th>
              {columns.map(({ id, name, rank, position }) => (
                <th key={id} scope="col" className={classes(position === shown.column && "tournament-lit")}>
                  <bdi>{name}</bdi> <small>{rank}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {placings.slice(top, top + SHEET).map((placing) => (
              <Row
                key={placing.id}
                {...results}
                placing={placing}
                columns={columns}
                isLit={placing.position === shown.row}
                stop={placing.position === cursor.row ? cursor.column : undefined}
              />
            ))}
          </tbody>
        </table>
      </div>
      <Readout table={results.table} one={placings[shown.row]} other={placings[shown.column]} />
    </>
  );
}

interface RowProps extends Results {
  readonly placing: Placing;
  readonly columns: readonly Placing[];
  readonly isLit: boolean;
  /** The column of the tab stop, if it is in this row. */
  readonly stop: number | undefined;
}

const Row = memo(function Row({ path, field, table, placing, columns, isLit, stop }: RowProps): ReactElement {
  const t = useHeadToHeadStrings();
  const square = ({ id: key, index, name, position }: Placing): ReactElement => {
    const score = scoreBetween(table, placing.index, index);
    const place = { "data-row": placing.position, "data-column": position, tabIndex: position === stop ? 0 : -1 };
    if (!score) {
      const isSelf = index === placing.index;
      return (
        <td
          key={key}
          {...place}
          className={isSelf ? "tournament-self" : "tournament-unplayed"}
          aria-label={t(isSelf ? "itself" : "unplayed")}
        />
      );
    }
    const percent = wholePercent(shareOf(score));
    return (
      <td key={key} className={shadeOf(percent)}>
        <Link
          {...place}
          to={duelPath(path, placing.index, index, field)}
          aria-label={t("cell", { a: placing.name, b: name, percent })}
        >
          {percent}
        </Link>
      </td>
    );
  };
  return (
    <tr>
      <th scope="row" className={classes(isLit && "tournament-lit", placing.mine && "tournament-mine")}>
        <small>{placing.rank}</small> <EntrantName entrant={{ ...placing, mine: false }} />
      </th>
      {columns.map(square)}
    </tr>
  );
});

/** The square under the pointer or the cursor, in full. */
function Readout({ table, one, other }: { table: HeadToHead; one?: Placing; other?: Placing }): ReactElement | null {
  const t = useHeadToHeadStrings();
  const shared = useTournamentStrings();
  const language = useLanguage();
  if (!one || !other) return null;
  const score = scoreBetween(table, one.index, other.index);
  const nameOf = ({ name, realName }: Placing): string => (realName ? `${name} (${realName})` : name);
  return (
    <p className="tournament-readout small">
      {score ? (
        <span>
          <b>
            {t("pair", { a: nameOf(one), b: nameOf(other) })}: {formatPercent(shareOf(score), language)}
          </b>{" "}
          · {shared("record", { ...score })}
        </span>
      ) : (
        <span>{t(one === other ? "itself" : "unplayed")}</span>
      )}
      <span className="soft tournament-keys">{t("keys")}</span>
    </p>
  );
}

export function Legend(): ReactElement {
  const t = useHeadToHeadStrings();
  return (
    <p className="tournament-legend soft" aria-hidden="true">
      {t("rowLoses")}
      <span>
        {LEGEND.map((percent) => (
          <b key={percent} className={shadeOf(percent)}>
            {percent}
          </b>
        ))}
      </span>
      {t("rowWins")}
    </p>
  );
}
