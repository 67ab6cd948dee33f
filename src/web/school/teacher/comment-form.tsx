import type { ReactElement } from "react";
import type { LessonAttempt } from "../../../api/courses.ts";
import { MAX_COMMENT_LENGTH } from "../../../api/limits.ts";
import type { Caller } from "../../online/client.ts";
import { refreshAnswers, useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { TextArea } from "../../ui/inputs.tsx";
import { useRemembered } from "../../ui/memory.ts";
import { Notice } from "../../ui/notice.tsx";
import { useSchoolStrings } from "../strings.ts";

interface CommentProps {
  readonly pupilId: number;
  readonly attempt: LessonAttempt;
}

interface Typing {
  readonly text: string;
  /** The comment that it was typed over. */
  readonly base: string | null;
}

export function CommentForm({ pupilId, attempt: { lesson, comment } }: CommentProps): ReactElement {
  const t = useSchoolStrings();
  const action = useAction();
  const [typing, setTyping] = useRemembered<Typing | undefined>(`comment ${pupilId} ${lesson}`, (kept) => kept);
  const text = typing?.text ?? comment ?? "";
  const isSent = text.trim() === (comment ?? "");
  const send = async (call: Caller): Promise<void> => {
    await call("PUT /pupils/:id/comments/:lesson", {
      params: { id: pupilId, lesson },
      body: { text, replaces: comment },
    });
    await refreshAnswers();
    setTyping((latest) => (latest && latest.text !== text ? { ...latest, base: text.trim() || null } : undefined));
  };
  return (
    <>
      <form className="arena-inline" action={() => void action.run(send)}>
        <TextArea
          label={t("comment")}
          rows={2}
          maxLength={MAX_COMMENT_LENGTH}
          value={text}
          onChange={(typed) => setTyping({ text: typed, base: typing && !isSent ? typing.base : comment })}
        />
        <Button type="submit" icon={isSent && comment ? "check" : "comment"} disabled={isSent || action.busy}>
          {t(isSent && comment ? "sent" : "send")}
        </Button>
      </form>
      {typing && comment && !isSent && typing.base !== comment && (
        <Notice tone="warning">{t("otherComment", { comment })}</Notice>
      )}
      {!isSent && <Refusal action={action} />}
    </>
  );
}
