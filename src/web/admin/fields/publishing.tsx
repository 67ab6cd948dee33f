import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import type { FieldStatus, StoredField } from "../../../api/fields.ts";
import { printField } from "../../../tanks/field/field.ts";
import type { Caller } from "../../online/client.ts";
import { refreshAnswers, useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { FIELDS_PATH } from "../paths.ts";
import { PublishDialog } from "./fairness.tsx";
import { useFieldStrings } from "./strings.ts";
import { keepUnsaved, settleUnsaved } from "./unsaved.ts";
import type { SketchEditor } from "./use-sketch.ts";

/** All that takes a field to the server: save, publish, retire and delete. */
export function Publishing({ editor }: { readonly editor: SketchEditor }): ReactElement {
  const t = useFieldStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [asking, setAsking] = useState<"publish" | "delete">();
  const { key, stored, sketch, revision, isUnsaved } = editor;
  const { field } = editor.review;
  const isPublished = stored?.status === "published";
  const isOvertaken = stored !== undefined && isUnsaved && revision !== stored.revision && !action.busy;

  // A new field's work is handed over only once the page has moved to its id, or the drawing would go blank meanwhile.
  const newborn = useRef<{ formerly: string; saved: StoredField }>(undefined);
  useLayoutEffect(() => {
    if (!newborn.current || newborn.current.formerly === key) return;
    settleUnsaved(newborn.current.formerly, newborn.current.saved);
    newborn.current = undefined;
  }, [key]);
  const send = (request: (call: Caller) => Promise<StoredField>): void =>
    void action.run(async (call) => {
      const saved = await request(call);
      await refreshAnswers();
      if (stored) return settleUnsaved(key, saved);
      newborn.current = { formerly: key, saved };
      return navigate(`${FIELDS_PATH}/${saved.id}`, { replace: true, state: { formerly: key } });
    });
  const save = (status: FieldStatus): void => {
    if (!field) return;
    const body = { source: printField(field), status };
    send((call) =>
      stored
        ? call("PATCH /fields/:id", {
            params: { id: stored.id },
            body: { ...body, revision },
          })
        : call("POST /fields", { body }),
    );
  };
  const retire = ({ id }: StoredField): void =>
    send((call) => call("PATCH /fields/:id", { params: { id }, body: { status: "retired", revision } }));
  const remove = async (call: Caller, { id }: StoredField): Promise<void> => {
    await call("DELETE /fields/:id", { params: { id } });
    await navigate(FIELDS_PATH, { replace: true });
    editor.discard();
  };

  const cannotSend = !field || action.busy || isOvertaken;
  return (
    <div className="stack">
      {isOvertaken && (
        <Notice tone="error">
          <p>{t("overtaken")}</p>
          <div className="row">
            <Button
              size="compact"
              onClick={() => {
                keepUnsaved(key, { sketch, revision: stored.revision });
                action.dismiss();
              }}
            >
              {t("keepMine")}
            </Button>
            <Button
              size="compact"
              onClick={() => {
                editor.discard();
                action.dismiss();
              }}
            >
              {t("takeTheirs")}
            </Button>
          </div>
        </Notice>
      )}
      <div className="admin-verbs">
        <Button
          look="primary"
          disabled={cannotSend || (isPublished && !isUnsaved)}
          onClick={ifNumbersFit(() => setAsking("publish"))}
        >
          {t(isPublished ? "publishChanges" : "publish")}
        </Button>
        {isPublished ? (
          <Button disabled={action.busy || isOvertaken} onClick={() => retire(stored)}>
            {t("retire")}
          </Button>
        ) : (
          <Button
            disabled={cannotSend || (stored && !isUnsaved)}
            onClick={ifNumbersFit(() => save(stored?.status ?? "draft"))}
          >
            {t(stored?.status === "retired" ? "save" : "saveDraft")}
          </Button>
        )}
        {stored && !isPublished && (
          <Button look="quiet" icon="trash" label={t("delete")} onClick={() => setAsking("delete")} />
        )}
      </div>
      {!isOvertaken && <Refusal action={action} />}
      {isUnsaved && (
        <div className="admin-kept small soft">
          {t("keptHere")}
          <Button look="quiet" size="compact" onClick={editor.discard}>
            {t("discard")}
          </Button>
        </div>
      )}
      {asking === "publish" && field && (
        <PublishDialog field={field} onPublish={() => save("published")} onClose={() => setAsking(undefined)} />
      )}
      {asking === "delete" && stored && (
        <Confirm
          title={t("deleteQuestion")}
          action={t("delete")}
          onConfirm={() => void action.run((call) => remove(call, stored))}
          onClose={() => setAsking(undefined)}
        >
          {t("deleteWarning")}
        </Confirm>
      )}
    </div>
  );
}
