import "./heat-map.css";
import { type ReactElement, useMemo, useState } from "react";
import { useSearchParams } from "react-router";
import { Loaded } from "../../online/states.tsx";
import { useTankStrings } from "../../tanks/strings.ts";
import { useCommonStrings } from "../../ui/common-strings.ts";
import { Select } from "../../ui/inputs.tsx";
import { Frame } from "../frame.tsx";
import { placingsOf } from "../results.ts";
import { useTournamentStrings } from "../strings.ts";
import type { TournamentView } from "../view.ts";
import { indexIn } from "../view.ts";
import { type Cursor, SHEET, sheetOf } from "./cursor.ts";
import { HeatMap, Legend } from "./heat-map.tsx";
import { useHeadToHeadStrings } from "./strings.ts";

const ALL_FIELDS = -1;

export function HeadToHeadPage({ tournament }: { readonly tournament: TournamentView }): ReactElement {
  const t = useHeadToHeadStrings();
  const shared = useTournamentStrings();
  const tanks = useTankStrings();
  const common = useCommonStrings();
  const { path, status, fields, entrants, standings } = tournament;
  const placings = useMemo(() => placingsOf({ status, entrants, standings }), [status, entrants, standings]);
  const count = placings.length;
  const [search, setSearch] = useSearchParams();
  const field = indexIn(search.get("field"), fields.length);
  const [cursor, setCursor] = useState<Cursor>(() => {
    // An entrant comes for their own duels, which may be on another sheet.
    const row = indexIn(search.get("row"), count) ?? placings.find(({ mine }) => mine)?.position ?? 0;
    return { row, column: indexIn(search.get("column"), count) ?? (row === 0 ? 1 : 0) };
  });
  const answer = tournament.useHeadToHead(field);

  // The address keeps the sheet and the field, so that Back from a battle returns to them.
  const remember = ({ row, column }: Cursor, shown = field ?? ALL_FIELDS): void =>
    setSearch(
      { row: String(row), column: String(column), ...(shown !== ALL_FIELDS && { field: String(shown) }) },
      { replace: true },
    );
  const move = (to: Cursor): void => {
    setCursor(to);
    if (sheetOf(to.row) !== sheetOf(cursor.row) || sheetOf(to.column) !== sheetOf(cursor.column)) remember(to);
  };
  const sheets = Array.from({ length: Math.ceil(count / SHEET) }, (_, sheet) => ({
    value: sheet * SHEET,
    label: t("span", { from: sheet * SHEET + 1, to: Math.min(count, (sheet + 1) * SHEET) }),
  }));
  return (
    <Frame tournament={tournament}>
      <section className="card stack">
        <div className="row spread">
          <h2>{shared("headToHead")}</h2>
          <Legend />
        </div>
        <p className="small soft">{t("help")}</p>
        {(fields.length > 1 || count > SHEET) && (
          <div className="row">
            {fields.length > 1 && (
              <Select
                label={tanks("field")}
                choices={[
                  { value: ALL_FIELDS, label: t("allFields") },
                  ...fields.map(({ name }, value) => ({ value, label: name })),
                ]}
                value={field ?? ALL_FIELDS}
                onChange={(chosen) => remember(cursor, chosen)}
              />
            )}
            {count > SHEET && (
              <>
                {(["row", "column"] as const).map((axis) => (
                  <Select
                    key={axis}
                    label={t(`${axis}s`)}
                    choices={sheets}
                    value={sheetOf(cursor[axis])}
                    onChange={(first) => move({ ...cursor, [axis]: first })}
                  />
                ))}
                <Select
                  label={common("findTank")}
                  choices={placings
                    .map(({ name, position }) => ({ value: position, label: name }))
                    .sort((one, other) => one.label.localeCompare(other.label))}
                  value={cursor.row}
                  onChange={(row) => move({ ...cursor, row })}
                />
              </>
            )}
          </div>
        )}
        <Loaded answer={answer}>
          {(table) => (
            <HeatMap path={path} field={field} table={table} placings={placings} cursor={cursor} onMove={move} />
          )}
        </Loaded>
      </section>
    </Frame>
  );
}
