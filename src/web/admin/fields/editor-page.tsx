import "./fields.css";
import "./editor.css";
import type { ReactElement } from "react";
import { Link, useLocation, useParams } from "react-router";
import type { StoredField } from "../../../api/fields.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { usePainter } from "../../tanks/painter/painter.tsx";
import { Button } from "../../ui/button.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { Heading } from "../parts.tsx";
import { FIELDS_PATH } from "../paths.ts";
import { FairnessPanel } from "./fairness.tsx";
import { FieldSettings } from "./field-settings.tsx";
import { FieldStamps } from "./field-stamps.tsx";
import { Publishing } from "./publishing.tsx";
import { useFieldStrings } from "./strings.ts";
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
  const { drawing, tools } = usePainter({
    sketch,
    review,
    onPaint: (rows) => editor.change({ rows }),
    onTide: (tide) => editor.type({ tide }),
  });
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
      <div className="stack admin-drawing">{drawing}</div>
      <div className="stack admin-desk">
        <div className="card stack">{tools}</div>
        <FieldSettings editor={editor} />
        <Publishing editor={editor} />
        <FairnessPanel field={review.field} />
      </div>
    </div>
  );
}
