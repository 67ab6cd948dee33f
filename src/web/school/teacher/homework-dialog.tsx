import { type ReactElement, useEffect, useState } from "react";
import type { Pupil } from "../../../api/classes.ts";
import type { MergedWork } from "../../../api/work.ts";
import { NO_WORK, WORK_LIMITS, type Work } from "../../../shared/work/work.ts";
import { parseWork, printWork } from "../../../shared/work/work-file.ts";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bytesOf, type FileProblem, FileProblemNotice, problemWith } from "../../ui/files.tsx";
import { MergeNews } from "../../work/merge-news.tsx";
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
      .then((bytes) => setWork(parseWork(bytes)))
      .catch((cause) => setProblem(problemWith(file, cause)));
  }, [file]);
  const merge = async (call: Caller, { strategies, lessons }: Work): Promise<void> => {
    const source = printWork({ ...NO_WORK, strategies, lessons }).text;
    setMerged(await call("POST /pupils/:id/work", { params: { id: pupil.id }, body: { source } }));
  };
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
      <div role="status">{merged && <MergeNews merged={merged} />}</div>
      <Refusal action={action} />
      {work && (
        <Button
          look="primary"
          disabled={action.busy}
          onClick={merged ? onClose : () => action.run((call) => merge(call, work))}
        >
          {merged ? t("done") : t("addHomework", { name: pupil.realName })}
        </Button>
      )}
    </Dialog>
  );
}
