import { type ReactElement, useEffect, useState } from "react";
import type { Pupil } from "../../../api/classes.ts";
import type { MergedWork } from "../../../api/work.ts";
import { WORK_LIMITS, type Work } from "../../../shared/work/work.ts";
import { parseWork } from "../../../shared/work/work-file.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { requireKind } from "../../ui/file-kinds.ts";
import { bytesOf, type FileProblem, FileProblemNotice, problemWith } from "../../ui/files.tsx";
import { Notice } from "../../ui/notice.tsx";
import { mergeOnServer } from "../../work/account-work.ts";
import { MergeNews } from "../../work/merge-news.tsx";
import { isSameOwner } from "../../work/saving-store.ts";
import { useSchoolStrings } from "../strings.ts";

interface HomeworkProps {
  readonly pupil: Pupil;
  readonly file: File;
  readonly onClose: () => void;
}

/** Says whose the file is before it is merged, which cannot be undone. */
export function HomeworkDialog({ pupil, file, onClose }: HomeworkProps): ReactElement {
  const t = useSchoolStrings();
  const action = useAction();
  const [work, setWork] = useState<Work>();
  const [problem, setProblem] = useState<FileProblem>();
  const [merged, setMerged] = useState<MergedWork>();
  useEffect(() => {
    bytesOf(file, WORK_LIMITS.bytes)
      .then((bytes) => {
        requireKind(bytes, "work");
        setWork(parseWork(bytes));
      })
      .catch((cause) => setProblem(problemWith(file, cause)));
  }, [file]);
  const merge = async ({ strategies, lessons }: Work): Promise<void> =>
    setMerged(await mergeOnServer({ strategies, lessons }, pupil.id));
  const isOthers =
    work?.owner !== undefined && ![pupil.tankName, pupil.realName].some((name) => isSameOwner(name, work.owner));
  return (
    <Dialog title={`${pupil.realName} (${pupil.tankName})`} onClose={onClose}>
      {problem && <FileProblemNotice problem={problem} onClose={onClose} />}
      {work && (
        <p className="lesson-prose">
          <b>{work.owner ? t("savedBy", { file: file.name, owner: work.owner }) : file.name}</b>
          <br />
          {t("fileHolds", { lessons: work.lessons.length, strategies: work.strategies.length })}
        </p>
      )}
      {isOthers && !merged && (
        <Notice tone="warning">{t("othersFile", { owner: work.owner, name: pupil.realName })}</Notice>
      )}
      <div role="status">{merged && <MergeNews merged={merged} />}</div>
      <Refusal action={action} />
      {work && (
        <Button
          look={isOthers && !merged ? "plain" : "primary"}
          disabled={action.busy}
          onClick={merged ? onClose : () => action.run(() => merge(work))}
        >
          {merged ? t("done") : t("addHomework", { name: pupil.realName })}
        </Button>
      )}
    </Dialog>
  );
}
