import { useEffect, useEffectEvent, useState } from "react";
import type { Course, SetWork } from "../../../api/courses.ts";
import { ApiError } from "../../online/client.ts";
import { type Action, refreshAnswers, useAction } from "../../online/queries.ts";

export interface WorkEditor {
  readonly work: SetWork;
  readonly isSaved: boolean;
  /** Dismissing its error tries again. */
  readonly action: Action;
  change(work: SetWork): void;
}

/** Each change shows at once and is saved in its turn, over the revision that it was made on and no other. */
export function useSetWork(id: number, course: Course): WorkEditor {
  const action = useAction();
  const [pending, setPending] = useState<Pick<Course, "work" | "revision">>();
  const save = useEffectEvent((body: NonNullable<typeof pending>) =>
    action.run(async (call) => {
      try {
        const { revision } = await call("PUT /classes/:id/course", { params: { id }, body });
        await refreshAnswers();
        setPending((latest) => (latest && latest !== body ? { ...latest, revision } : undefined));
      } catch (error) {
        if (!(error instanceof ApiError && error.mayPass)) setPending(undefined);
        throw error;
      }
    }),
  );
  useEffect(() => {
    if (pending && !action.busy && !action.error) void save(pending);
  }, [pending, action.busy, action.error]);
  return {
    work: pending?.work ?? course.work,
    isSaved: pending === undefined,
    action,
    change(work) {
      setPending((earlier) => ({ work, revision: (earlier ?? course).revision }));
      action.dismiss();
    },
  };
}
