import { useEffect, useMemo, useRef } from "react";
import type { Course } from "../../../api/courses.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { type Answer, useAnswer } from "../../online/queries.ts";
import { useLive } from "../../online/use-live.ts";
import { lessonsIn, type Task, tasksOf } from "../../tanks/lessons/course.ts";
import { useInterval } from "../../ui/page-hooks.ts";

/** Thirty pupils typing would otherwise ask for the dashboard many times a second. */
const REFRESH_MS = 1000;

/** Reads an answer again whenever its class changes. */
export function useFollowing(classId: number, { data, refetch }: Answer<"GET /classes/:id" | "GET /pupils/:id">): void {
  const isStale = useRef(false);
  // Heartbeats count too: nothing announces a pupil who has just shut their laptop.
  useLive(data && `/classes/${classId}/live`, () => {
    isStale.current = true;
  });
  useInterval(() => {
    if (isStale.current) void refetch({ cancelRefetch: false });
    isStale.current = false;
  }, REFRESH_MS);
}

/** With a lesson, each pupil's `latestLesson` is their attempt at that one. */
export function useDashboard(id: number, lesson?: string): Answer<"GET /classes/:id"> {
  const answer = useAnswer("GET /classes/:id", { params: { id }, query: { lesson }, keepsLast: true });
  useFollowing(id, answer);
  return answer;
}

/** `revision` is the dashboard's word on it, which is how a colleague's change is noticed. */
export function useCourseAnswer(id: number, revision?: number): Answer<"GET /classes/:id/course"> {
  const answer = useAnswer("GET /classes/:id/course", { params: { id } });
  const { data, refetch } = answer;
  const held = data?.revision;
  useEffect(() => {
    if (held !== undefined && revision !== undefined && held < revision) void refetch();
  }, [held, revision, refetch]);
  return answer;
}

export interface Syllabus {
  /** The class's exercises and the built-in lessons, set or not. */
  readonly lessons: readonly Lesson[];
  readonly tasks: readonly Task[];
}

export function useSyllabus({ work, exercises }: Pick<Course, "work" | "exercises">): Syllabus {
  const own = useMemo(() => lessonsIn(exercises.map(({ source }) => source)), [exercises]);
  return useMemo(() => ({ lessons: [...own, ...LESSONS], tasks: tasksOf(work, own) }), [own, work]);
}
