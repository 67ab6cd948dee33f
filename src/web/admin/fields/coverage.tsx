import type { ReactElement } from "react";
import type { StoredField } from "../../../api/fields.ts";
import { type LevelRange, printLevels, suitsLevel } from "../../../tanks/field/field.ts";
import { MAX_LEVEL } from "../../../tanks/field/figures.ts";
import { classes } from "../../ui/button.tsx";
import { useFieldStrings } from "./strings.ts";

/** Cuts the ladder wherever a field begins or ends, and counts the fields of each stretch. */
function bandsOf(fields: readonly StoredField[]): (LevelRange & { count: number })[] {
  const cuts = new Set([1, ...fields.flatMap(({ levels }) => [levels.from, levels.to + 1])]);
  const starts = [...cuts].filter((level) => level <= MAX_LEVEL).sort((a, b) => a - b);
  return starts.map((from, index) => ({
    from,
    to: (starts[index + 1] ?? MAX_LEVEL + 1) - 1,
    count: fields.filter((field) => suitsLevel(field, from)).length,
  }));
}

export function Coverage({ fields }: { readonly fields: readonly StoredField[] }): ReactElement {
  const t = useFieldStrings();
  return (
    <section className="admin-coverage">
      <h2 className="caption">{t("coverage")}</h2>
      <ol className="plain-list">
        {bandsOf(fields.filter(({ status }) => status === "published")).map((band) => (
          <li key={band.from} className={classes(band.count <= 1 && "thin")}>
            <b>{printLevels(band)}</b> {t("fieldCount", { count: band.count })}
          </li>
        ))}
      </ol>
    </section>
  );
}
