import { z } from "zod";
import { EXERCISE_ID } from "../tanks/lessons/exercise-file.ts";
import { LESSONS } from "../tanks/lessons/lessons.ts";
import { ById, Count, Id, Time } from "./common.ts";
import { MAX_COMMENT_LENGTH, MAX_EXERCISES } from "./limits.ts";
import type { RouteTable } from "./route.ts";

export const LessonId = z
  .string()
  .refine((id) => EXERCISE_ID.test(id) || LESSONS.some((lesson) => lesson.id === id))
  .describe("A built-in lesson's id, or an exercise's");

export const Comment = z.string().trim().max(MAX_COMMENT_LENGTH);

export const LessonAttempt = z.object({
  lesson: z.string(),
  source: z.string(),
  solved: z.boolean(),
  updatedAt: Time,
  best: z
    .object({ source: z.string(), achieved: Count, battles: Id })
    .nullable()
    .describe("The text that met the goal from most starts. Null while none has kept to the rules"),
  comment: z.string().nullable().describe("The teacher's"),
});
export type LessonAttempt = z.infer<typeof LessonAttempt>;

export const SetWork = z
  .array(z.strictObject({ lesson: LessonId, due: z.iso.date().nullable().default(null) }))
  .max(MAX_EXERCISES + LESSONS.length)
  .describe("What the pupils see, in order");
export type SetWork = z.infer<typeof SetWork>;

export const StoredExercise = z.object({
  lesson: z.string(),
  source: z.string().describe("An exercise file, with no solution in it"),
  solution: z.string(),
  proven: z.boolean().describe("The solution meets the goal, so it can be set"),
  revision: Id,
});
export type StoredExercise = z.infer<typeof StoredExercise>;

export const Course = z.object({
  revision: Count.describe("Rises with every change to the work set, or to an exercise"),
  work: SetWork,
  exercises: z.array(StoredExercise).describe("Set or not, oldest first"),
});
export type Course = z.infer<typeof Course>;

export const OwnCourse = z.object({
  work: SetWork.nullable().describe("Null if no teacher has chosen: then it is every built-in lesson"),
  exercises: z
    .array(z.string())
    .describe("The files of those that are set, and of any others that the caller has begun"),
});
export type OwnCourse = z.infer<typeof OwnCourse>;

const ByLesson = ById.extend({ lesson: LessonId });
const ByExercise = ById.extend({ lesson: z.string().regex(EXERCISE_ID).describe("The `id` in its file") });
const STALE = "If it is another, the answer is 409 `stale-revision`";

export const COURSE_ROUTES = {
  "GET /classes/:id/course": {
    caller: "player",
    summary: "Teacher: the work set, and the class's exercises",
    params: ById,
    answer: Course,
  },
  "PUT /classes/:id/course": {
    caller: "player",
    summary: "Teacher: choose what the class sees, in which order and by when",
    params: ById,
    body: z.strictObject({ work: SetWork, revision: Count.optional().describe(`The course's. ${STALE}`) }),
    answer: Course,
  },
  "PUT /classes/:id/exercises/:lesson": {
    caller: "player",
    summary: "Teacher: keep an exercise, and have its solution judged",
    params: ByExercise,
    body: z.strictObject({
      source: z.string().describe("An exercise file, with its solution"),
      set: z.boolean().optional().describe("Also set it, after the other work"),
      revision: Count.optional().describe(`The exercise's, or 0 for a new one. ${STALE}`),
    }),
    answer: StoredExercise,
  },
  "DELETE /classes/:id/exercises/:lesson": {
    caller: "player",
    summary: "Teacher: delete an exercise, and the pupils' work on it",
    params: ByExercise,
  },
  "PUT /pupils/:id/comments/:lesson": {
    caller: "player",
    summary: "Teacher: comment on a pupil's attempt. An empty text removes the comment",
    params: ByLesson,
    body: z.strictObject({
      text: Comment,
      replaces: z.string().nullable().optional().describe(`The stored comment, or null for none. ${STALE}`),
    }),
  },
  "GET /me/course": { caller: "player", summary: "The work set for the caller", answer: OwnCourse },
  "GET /me/lessons": {
    caller: "player",
    summary: "The caller's work on lessons and exercises",
    answer: z.object({ attempts: z.array(LessonAttempt) }),
  },
  "PUT /me/lessons/:id": {
    caller: "player",
    summary: "Hand in work on a lesson or exercise, which the server judges. Once solved, it stays solved",
    params: z.object({ id: LessonId }),
    body: z.strictObject({
      source: z.string(),
      solution: z.string().optional().describe("An earlier text that solved it. It is judged too"),
      replaces: z.string().nullable().optional().describe(`The stored text, or null for none. ${STALE}`),
    }),
  },
} as const satisfies RouteTable;
