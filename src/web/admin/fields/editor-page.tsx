import "./fields.css";
import "./editor.css";
import { type ReactElement, useMemo, useState } from "react";
import { Link, useLocation, useParams } from "react-router";
import type { StoredField } from "../../../api/fields.ts";
import { Flood, hasTide } from "../../../tanks/arena/tide.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { Water } from "../../tanks/board/water.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { Heading } from "../parts.tsx";
import { FIELDS_PATH } from "../paths.ts";
import { Brushes, Symmetries } from "./brushes.tsx";
import { Easel } from "./easel.tsx";
import { FairnessPanel } from "./fairness.tsx";
import { FieldStamps } from "./field-stamps.tsx";
import type { Symmetry } from "./painting.ts";
import { Particulars } from "./particulars.tsx";
import { Publishing } from "./publishing.tsx";
import { WALL } from "./sketch.ts";
import { useFieldStrings } from "./strings.ts";
import { TideControls, turnAfter } from "./tide-controls.tsx";
import { NEW_FIELD, unsavedStore } from "./unsaved.ts";
import { useSketch } from "./use-sketch.ts";

export function EditorPage(): ReactElement {
  const t = useFieldStrings();
  const { id = NEW_FIELD } = useParams();
  // A field that has just got its id is still the same piece of work, with the same brush and history.
  const work: string = useLocation().state?.formerly ?? id;
  const [unsaved] = useStore(unsavedStore);
  return (
    <Loaded answer={useAnswer("GET /admin/fields")}>
      {({ fields }) => {
        const stored = fields.find((field) => String(field.id) === id);
        if (stored || id === NEW_FIELD || Object.hasOwn(unsaved, id))
          return <Editor key={work} id={id} stored={stored} />;
        return (
          <Heading title={t("missing")} lead={t("missingHelp")}>
            <Link className="button" to={FIELDS_PATH}>
              {t("allFields")}
            </Link>
          </Heading>
        );
      }}
    </Loaded>
  );
}

function Editor({ id, stored }: { readonly id: string; readonly stored: StoredField | undefined }): ReactElement {
  const t = useFieldStrings();
  const language = useLanguage();
  const editor = useSketch(id, stored);
  const { sketch, review, history } = editor;
  const [brush, setBrush] = useState(WALL);
  const [symmetry, setSymmetry] = useState<Symmetry>("none");
  const [rises, setRises] = useState(0);
  const flood = useMemo(() => new Flood(sketch), [sketch]);
  const name = sketch.name.trim() || undefined;
  const title = name || stored ? fieldTitle({ name }, language) : t("newField");
  usePageTitle(title);
  return (
    <div className="admin-editor">
      <header>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <div className="row" role="status">
          <FieldStamps status={stored?.status} isUnsaved={editor.isUnsaved} />
        </div>
        <Button look="quiet" icon="undo" label={t("undo")} disabled={!history.canUndo} onClick={history.undo} />
        <Button look="quiet" icon="redo" label={t("redo")} disabled={!history.canRedo} onClick={history.redo} />
      </header>
      <div className="stack admin-drawing">
        <Easel
          rows={sketch.rows}
          brush={brush}
          symmetry={symmetry}
          faultAt={review.faultAt}
          onPaint={(rows) => editor.change({ rows })}
        >
          {rises > 0 && hasTide(sketch) && <Water rows={sketch.rows} flood={flood} turn={turnAfter(flood, rises)} />}
        </Easel>
        <div className="admin-under-easel">
          {review.groundFault ? (
            <Notice tone="error">{t("unplayable", { cause: review.groundFault.text[language] })}</Notice>
          ) : (
            <p className="small soft">
              {t("drag")} <span className="admin-key-help">{t("keys")}</span>
            </p>
          )}
        </div>
      </div>
      <div className="stack admin-desk">
        <div className="card stack">
          <Brushes value={brush} onChange={setBrush} />
          <Symmetries value={symmetry} onChange={setSymmetry} />
          {hasTide(sketch) && (
            <TideControls
              tide={sketch.tide}
              {...{ flood, rises }}
              onChange={(tide) => editor.type({ tide })}
              onPreview={setRises}
            />
          )}
        </div>
        <Particulars editor={editor} />
        <Publishing editor={editor} />
        <FairnessPanel field={review.field} />
      </div>
    </div>
  );
}
