import "./list-preview.css";
import type { ReactElement } from "react";
import { MAX_REAL_NAME_LENGTH } from "../../../api/limits.ts";
import { Checkbox } from "../../ui/inputs.tsx";
import { corrected, type DraftRow, type ListDraft, withColumn } from "./list-draft.ts";
import { useListStrings } from "./list-strings.ts";

const MOST_COLUMNS = 30;
const TITLE_LENGTH = 24;

interface ListPreviewProps {
  readonly draft: ListDraft;
  readonly rows: readonly DraftRow[];
  readonly onChange: (draft: ListDraft) => void;
}

/** Every row as it would be taken. The guesses are ticks and names, which the teacher can overrule. */
export function ListPreview({ draft, rows, onChange }: ListPreviewProps): ReactElement {
  const t = useListStrings();
  const columns = draft.list.columns.filter(({ isName }, position) => isName || position < MOST_COLUMNS);
  return (
    <>
      {columns.length > 1 && (
        <fieldset>
          <legend className="caption">
            {t("nameColumns")}{" "}
            {draft.list.areColumnsDoubtful && <span className="arena-tag ranked">{t("doubtful")}</span>}
          </legend>
          <div className="row list-columns">
            {columns.map(({ index, title, isName }) => (
              <Checkbox key={index} checked={isName} onChange={() => onChange(withColumn(draft, index))}>
                <bdi>{title.slice(0, TITLE_LENGTH)}</bdi>
              </Checkbox>
            ))}
          </div>
        </fieldset>
      )}
      <ul className="plain-list list-preview">
        {rows.map((row, index) => (
          <li key={row.key} className={row.isDoubtful ? "doubtful" : undefined}>
            <input
              type="checkbox"
              aria-label={t("isPupil", { name: row.name })}
              checked={row.isPupil}
              onChange={({ target }) => onChange(corrected(draft, row.key, { isPupil: target.checked }))}
            />
            <input
              className="list-name"
              dir="auto"
              autoComplete="off"
              spellCheck={false}
              aria-label={t("nameInRow", { number: index + 1 })}
              title={row.text}
              value={row.name}
              onChange={({ target }) => onChange(corrected(draft, row.key, { name: target.value }))}
              // Enter ends a correction, and must not make the class.
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
            <Mark row={row} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** The one thing that most needs saying about a row. */
function Mark({ row: { name, isPupil, isDoubtful, remark } }: { readonly row: DraftRow }): ReactElement | null {
  const t = useListStrings();
  const isTooLong = isPupil && name.trim().length > MAX_REAL_NAME_LENGTH;
  if (isTooLong) return <span className="arena-tag defeat">{t("tooLong")}</span>;
  if (remark) return <span className="arena-tag">{t(remark)}</span>;
  return isDoubtful ? <span className="arena-tag ranked">{t("doubtful")}</span> : null;
}
