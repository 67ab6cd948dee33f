import type { ComponentType } from "react";
import { type ReactElement, Suspense, useCallback, useState } from "react";
import { Link } from "react-router";
import { at } from "../../../base/errors.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/inputs.tsx";
import { Narration } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import type { Draft } from "../drafts.ts";
import { changeDraft, type Drafts, draftStore, newVersion } from "../drafts.ts";
import { useTankStrings } from "../strings.ts";
import { DraftDialog } from "./draft-dialog.tsx";
import { useWorkshopStrings } from "./strings.ts";
import { Workshop } from "./workshop.tsx";

interface WorkshopPageProps {
  readonly DraftActions: ComponentType<{ readonly draft: Draft }> | undefined;
}

/** The workshop over this browser's own drafts. */
export default function WorkshopPage({ DraftActions }: WorkshopPageProps): ReactElement {
  const t = useWorkshopStrings();
  const title = useTankStrings()("workshop");
  usePageTitle(title);
  const [drafts, setDrafts] = useStore(draftStore);
  const [isManaging, setManaging] = useState(false);
  // The store remembers the last one opened, but each tab stays on its own.
  const [openId, setOpenId] = useState(drafts.current);
  const open = (changed: Drafts): void => {
    setDrafts(changed);
    setOpenId(changed.current);
  };
  const draft = drafts.strategies.find(({ id }) => id === openId) ?? at(drafts.strategies, 0);
  const { id, name, source, versions } = draft;
  const savedSource = versions.at(-1)?.source;
  const isSaved = savedSource === source;
  const isUntouched = isSaved && versions.length === 1 && drafts.strategies.length === 1;
  const onChange = useCallback((typed: string) => changeDraft(id, { source: typed }), [id]);
  return (
    <>
      <h1 className="visually-hidden">{title}</h1>
      <Workshop
        // A deleted draft's id may be given out again.
        strategyKey={`draft ${id} ${versions[0]?.savedAt}`}
        {...{ name, source, savedSource, onChange }}
        footer={
          <>
            <Suspense>{DraftActions && <DraftActions draft={draft} />}</Suspense>
            {isUntouched && (
              <p className="notice welcome">
                <span>
                  <b>{t("newHere")}</b> <Link to="/tanks/lessons">{t("takeLessons")}</Link>
                </span>
              </p>
            )}
          </>
        }
      >
        <div className="draft-bar">
          <Select
            label={t("strategy")}
            hideLabel
            choices={drafts.strategies.map((each) => ({ value: each.id, label: each.name }))}
            value={id}
            onChange={(current) => open({ ...drafts, current })}
          />
          <Button
            icon={isSaved ? "check" : "save"}
            disabled={isSaved}
            onClick={() => changeDraft(id, { versions: [...versions, newVersion(source)] })}
          >
            {isSaved ? t("saved", { version: versions.length }) : t("save")}
          </Button>
          <Button icon="more" label={t("manage")} onClick={() => setManaging(true)} />
          <Narration>{isSaved && t("savedNews", { version: versions.length })}</Narration>
        </div>
      </Workshop>
      {isManaging && <DraftDialog draft={draft} onOpen={open} onClose={() => setManaging(false)} />}
    </>
  );
}
