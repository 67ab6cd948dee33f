import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import "./fields.css";
import type { ReactElement } from "react";
import { Link } from "react-router";
import type { FieldStatus, StoredField } from "../../../api/fields.ts";
import { type LevelRange, parseField, printLevels, suitsLevel } from "../../../tanks/field/field.ts";
import { MAX_LEVEL } from "../../../tanks/field/figures.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { viewBoxOf } from "../../tanks/board/ground.tsx";
import { Plan } from "../../tanks/painter/field-plan.tsx";
import { isSaved, type Sketch, sizeOf, sketchOf } from "../../tanks/painter/sketch.ts";
import { classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { Heading } from "../parts.tsx";
import { FIELDS_PATH } from "../paths.ts";
import { FieldStamps } from "./field-stamps.tsx";
import { useFieldStrings } from "./strings.ts";
import { NEW_FIELD, unsavedStore } from "./unsaved.ts";

const ORDER: readonly FieldStatus[] = ["draft", "published", "retired"];

export function FieldsPage(): ReactElement {
  const t = useFieldStrings();
  const answer = useAnswer("GET /admin/fields");
  return (
    <>
      <Heading title={t("title")} lead={t("lead")}>
        <Link className="button primary" to={`${FIELDS_PATH}/${NEW_FIELD}`}>
          <Icon name="edit" />
          {t("draw")}
        </Link>
      </Heading>
      <Loaded answer={answer}>
        {({ fields, offered }) => (
          <>
            {offered.length > 0 && <Offer count={offered.length} />}
            <Coverage fields={fields} />
            <Gallery fields={fields} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Gallery({ fields }: { readonly fields: readonly StoredField[] }): ReactElement {
  const [unsaved] = useStore(unsavedStore);
  // A new field, or one that was deleted while somebody worked on it here.
  const onlyHere = Object.entries(unsaved).filter(([key]) => fields.every(({ id }) => String(id) !== key));
  const sorted = fields.toSorted(
    (a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status) || a.levels.from - b.levels.from || a.id - b.id,
  );
  return (
    <ul className="admin-gallery admin-fields plain-list">
      {onlyHere.map(([key, { sketch }]) => (
        <FieldCard key={key} id={key} sketch={sketch} status={undefined} isUnsaved />
      ))}
      {sorted.map(({ id, source, status }) => {
        const work = unsaved[id];
        const isUnsaved = work !== undefined && !isSaved(work.sketch, source);
        return (
          <FieldCard
            key={id}
            id={String(id)}
            sketch={sketchOf(parseField(source))}
            status={status}
            isUnsaved={isUnsaved}
          />
        );
      })}
    </ul>
  );
}

interface FieldCardProps {
  readonly id: string;
  readonly sketch: Sketch;
  readonly status: FieldStatus | undefined;
  readonly isUnsaved: boolean;
}

function FieldCard({ id, sketch: { name, levels, rows }, status, isUnsaved }: FieldCardProps): ReactElement {
  const t = useFieldStrings();
  const language = useLanguage();
  const size = sizeOf(rows);
  const seats = new Set(rows.join("").match(/\d/g)).size;
  return (
    <li className={classes("card stack", status === "retired" && "retired")}>
      <svg className="battlefield" viewBox={viewBoxOf({ rows, ...size })} aria-hidden="true">
        <Plan rows={rows} />
      </svg>
      <h2>
        <Link to={`${FIELDS_PATH}/${id}`}>
          <bdi>{fieldTitle({ name: name.trim() || undefined }, language)}</bdi>
        </Link>
      </h2>
      <p className="small soft">
        {levels ? t(/^\d+$/.test(levels) ? "forLevel" : "forLevels", { levels }) : t("everyLevel")}
        <br />
        {size.width} × {size.height} · {t("seatCount", { count: seats })}
      </p>
      <div className="row">
        <FieldStamps status={status} isUnsaved={isUnsaved} />
      </div>
    </li>
  );
}

/** After an upgrade: the new built-in fields, in one click. */
function Offer({ count }: { readonly count: number }): ReactElement {
  const t = useFieldStrings();
  const action = useAction();
  const answer = (accept: boolean): Promise<void> =>
    action.run((call) => call("PUT /admin/fields/offer", { body: { accept } }));
  return (
    <section className="card stack">
      <p>
        <b>{t("offer", { count })}</b> {t("offerHelp")}
      </p>
      <Refusal action={action} />
      <div className="row">
        <Button look="primary" disabled={action.busy} onClick={() => answer(true)}>
          {t("takeOffer")}
        </Button>
        <Button look="quiet" disabled={action.busy} onClick={() => answer(false)}>
          {t("leaveOffer")}
        </Button>
      </div>
    </section>
  );
}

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

function Coverage({ fields }: { readonly fields: readonly StoredField[] }): ReactElement {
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
