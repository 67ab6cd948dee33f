import type { ReactElement, ReactNode } from "react";
import type { LessonAttempt } from "../../../api/courses.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { keepTyping, useOutbox } from "../../online/this-tab.ts";
import { ItemTrouble } from "../../online/unsent.tsx";
import { type Attempt, type Progress, ProgressContext } from "../../tanks/lessons/progress.ts";
import { useLanguage } from "../../ui/strings.ts";

const Trouble: Progress["Trouble"] = ({ id }) => <ItemTrouble item={`lesson/${id}`} />;

/** A pupil's lessons are kept on the server, so they follow the pupil and stay on no shared computer. */
export function LessonProgress({ children }: { readonly children: ReactNode }): ReactElement {
  const language = useLanguage();
  const outbox = useOutbox();
  const answer = useAnswer("GET /me/lessons");
  const progressOf = (stored: readonly LessonAttempt[]): Progress => {
    const storedOf = (id: string): LessonAttempt | undefined => stored.find(({ lesson }) => lesson === id);
    const attempts: Record<string, Attempt> = {};
    for (const { id } of LESSONS) {
      const [typed, kept] = [outbox.shown(`lesson/${id}`), storedOf(id)];
      const source = typed?.text ?? kept?.source;
      if (source !== undefined) attempts[id] = { source, solved: typed?.solved === true || kept?.solved === true };
    }
    const record: Progress["record"] = (id, text, solved) => {
      const name = LESSONS.find((lesson) => lesson.id === id)?.title[language] ?? id;
      keepTyping(outbox, { item: `lesson/${id}`, name, text, solved }, storedOf(id)?.source ?? null);
    };
    return { attempts, record, Trouble };
  };
  return (
    <Loaded answer={answer}>
      {({ attempts }) => <ProgressContext value={progressOf(attempts)}>{children}</ProgressContext>}
    </Loaded>
  );
}
