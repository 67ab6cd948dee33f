import type { ReactElement } from "react";
import { MAX_PUPILS, MAX_REAL_NAME_LENGTH } from "../../../api/limits.ts";
import { Checkbox } from "../../ui/inputs.tsx";
import { type ClassList, nameIn } from "../class-list.ts";
import { useSchoolStrings } from "../strings.ts";

const nameColumns = ({ columns }: ClassList): number[] =>
  columns.flatMap(({ isName }, column) => (isName ? column : []));

export function chosenNames(list: ClassList): string[] {
  const columns = nameColumns(list);
  return list.rows.flatMap(({ cells, isPupil }) => (isPupil && nameIn(cells, columns)) || []);
}

const MOST_COLUMNS = 30;

/** Every line as it would be taken. The guesses are ticks, which the teacher can overrule. */
export function ListPreview({
  list,
  onChange,
}: {
  readonly list: ClassList;
  readonly onChange: (list: ClassList) => void;
}): ReactElement {
  const t = useSchoolStrings();
  const { columns, rows } = list;
  const chosen = chosenNames(list).map((name) => name.toLowerCase());
  const shownColumns = [...columns.slice(0, MOST_COLUMNS).entries()];
  const shownRows = [...rows.slice(0, 2 * MAX_PUPILS).entries()];
  return (
    <>
      {columns.length > 1 && (
        <fieldset>
          <legend className="caption">{t("nameColumns")}</legend>
          <div className="row">
            {shownColumns.map(([position, column]) => (
              <Checkbox
                key={position}
                checked={column.isName}
                onChange={(isName) => onChange({ rows, columns: columns.with(position, { ...column, isName }) })}
              >
                {column.title.slice(0, 24) || t("column", { number: position + 1 })}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      )}
      <ul className="plain-list list-preview">
        {shownRows.map(([position, { cells, isPupil }]) => {
          const name = nameIn(cells, nameColumns(list));
          const hasNamesake = isPupil && chosen.indexOf(name.toLowerCase()) !== chosen.lastIndexOf(name.toLowerCase());
          return (
            name && (
              <li key={position}>
                <Checkbox
                  checked={isPupil}
                  onChange={(ticked) => onChange({ columns, rows: rows.with(position, { cells, isPupil: ticked }) })}
                >
                  <bdi>{name.slice(0, 2 * MAX_REAL_NAME_LENGTH)}</bdi>
                  {hasNamesake && <span className="arena-tag">{t("namesake")}</span>}
                  {name.length > MAX_REAL_NAME_LENGTH && <span className="arena-tag defeat">{t("tooLong")}</span>}
                </Checkbox>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}
