import { z } from "zod";
import { ById, Count, Time } from "./common.ts";
import { MAX_FILE_LENGTH } from "./limits.ts";
import type { RouteTable } from "./route.ts";

export const AccountWork = z.object({
  format: z.literal("caselle-work"),
  version: z.literal(2),
  owner: z.string().describe("The tank's name"),
  strategies: z
    .array(
      z.object({
        name: z.string(),
        source: z.string(),
        versions: z.array(z.object({ source: z.string(), savedAt: Time })),
      }),
    )
    .describe("The active one first"),
  lessons: z.array(
    z.object({ id: z.string(), source: z.string(), solution: z.string().optional(), history: z.array(z.string()) }),
  ),
  exercises: z.array(z.string()).describe("The files of those that are set or were begun, to work on at home"),
  course: z
    .object({
      savedAt: Time,
      work: z.array(z.object({ lesson: z.string(), due: z.string().optional() })),
      comments: z.array(z.object({ lesson: z.string(), text: z.string() })),
    })
    .optional()
    .describe("For a pupil: what the teacher has set and said"),
});
export type AccountWork = z.infer<typeof AccountWork>;

export const MergedWork = z.object({
  added: Count.describe("Strategies that are new here"),
  continued: Count.describe("Strategies that gained versions"),
  lessons: Count.describe("Lessons that gained a text, or became solved"),
  solved: Count.describe("Of those, the ones that became solved"),
  setAside: Count.describe("Texts of lessons that were kept as strategies, since the lesson shows another"),
});
export type MergedWork = z.infer<typeof MergedWork>;

const FileName = z
  .string()
  .regex(/^[a-z]+-[\w-]{1,80}$/)
  .describe("Its kind, a hyphen and its key, such as `board-3`");
const FileText = z.string().max(MAX_FILE_LENGTH);

/** Something that an account made in the pages, other than a strategy. The server does not read it. */
export const PlayerFile = z.object({ name: FileName, source: FileText });
export type PlayerFile = z.infer<typeof PlayerFile>;

const merges = {
  caller: "player",
  creates: true,
  body: z.strictObject({ source: z.string().describe("A work file's text, up to 8 MiB") }),
  // As a JSON string, a file may be twice as long.
  bodyBytes: 17 * 1024 * 1024,
  answer: MergedWork,
} as const;

export const WORK_ROUTES = {
  "GET /me/work": {
    caller: "player",
    summary: "The caller's strategies and lessons, as a work file",
    answer: AccountWork,
  },
  "POST /me/work": {
    ...merges,
    summary: "Merge a work file's strategies and lessons, all or none. Lessons are judged again",
  },
  "POST /pupils/:id/work": { ...merges, params: ById, summary: "Teacher: the same, into a pupil's account" },
  "GET /me/files": {
    caller: "player",
    summary: "The caller's own fields, boards and exercises, oldest first",
    query: z.object({ name: FileName.optional() }),
    answer: z.object({ files: z.array(PlayerFile) }),
  },
  "PUT /me/files/:name": {
    caller: "player",
    summary: "Keep one of them, or with an empty text delete it",
    params: z.object({ name: FileName }),
    body: z.strictObject({
      source: FileText,
      replaces: FileText.describe("The stored text, empty for none. If it is another, 409 `stale-revision`"),
    }),
    bodyBytes: 8 * MAX_FILE_LENGTH,
  },
} as const satisfies RouteTable;
