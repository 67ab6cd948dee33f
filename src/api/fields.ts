import { z } from "zod";
import { MAX_LEVEL } from "../tanks/field/figures.ts";
import { ById, Count, Id, Time } from "./common.ts";
import type { RouteTable } from "./route.ts";

const Source = z.string().describe("A field file. Its headers give the name, the levels and the tide");

export const FieldStatus = z.enum(["draft", "published", "retired"]);
export type FieldStatus = z.infer<typeof FieldStatus>;

export const StoredField = z.object({
  id: Id,
  name: z.string().nullable(),
  source: z.string(),
  status: FieldStatus,
  levels: z.object({ from: Id, to: Id }).describe("1 to 9999 for a field with no `levels` header"),
  seats: Id,
  revision: Id,
  updatedAt: Time,
});
export type StoredField = z.infer<typeof StoredField>;

const FieldList = z.object({ fields: z.array(StoredField) });

/** Every house tank that matters on the field, against every other and itself, in both seatings, for each pair of start zones. */
export const Fairness = z.object({
  fair: z
    .boolean()
    .describe(
      "False when the points are split more unevenly than `limit` between seats 1 and 2, or between any seat and the rest",
    ),
  limit: z.number(),
  exact: z.boolean().describe("False when there are too many starts to play them all"),
  margin: z.number().optional().describe("In a sample, the 95% margin of a pair's share"),
  level: Id,
  battles: Count,
  endings: z
    .object({ fire: Count, water: Count, limit: Count })
    .describe("The battles ended by a shot or a bomb, by the tide, and by the turn limit"),
  seats: z.array(z.object({ seat: Id, share: z.number().describe("Of the points, from 0 to 1; a draw is half") })),
  pairs: z.array(
    z
      .object({ seat: Id, against: Id, wins: Count, draws: Count, losses: Count, share: z.number(), fair: z.boolean() })
      .describe("From the side of `seat`, which is the lower and acts first"),
  ),
});
export type Fairness = z.infer<typeof Fairness>;

export const FIELD_ROUTES = {
  "GET /fields": { caller: "anyone", summary: "The published fields", answer: FieldList },
  "GET /admin/fields": {
    caller: "admin",
    summary: "Every field, with drafts and retired ones",
    answer: FieldList.extend({ offered: z.array(Id).describe("Built-in fields that an upgrade has added as drafts") }),
  },
  "PUT /admin/fields/offer": {
    caller: "admin",
    summary: "Publish the offered fields in place of the unedited dry ones from level 3 on, or leave them as drafts",
    body: z.strictObject({ accept: z.boolean() }),
  },
  "POST /fields": {
    caller: "admin",
    creates: true,
    summary: "Store a field",
    body: z.strictObject({ source: Source, status: FieldStatus.default("published") }),
    status: 201,
    answer: StoredField,
  },
  "POST /fields/fairness": {
    caller: "admin",
    slow: true,
    summary: "How the seats of a field fare among house tanks. Nothing is stored",
    body: z.strictObject({ source: Source, level: Id.max(MAX_LEVEL).optional().describe("By default, its lowest") }),
    answer: Fairness,
  },
  "GET /fields/:id": {
    caller: "anyone",
    summary: "A published field, or any field to an administrator",
    params: ById,
    answer: StoredField,
  },
  "PATCH /fields/:id": {
    caller: "admin",
    summary: "Edit, publish or retire a field, unless a level would be left without one",
    params: ById,
    body: z.strictObject({
      source: Source.optional(),
      status: FieldStatus.optional(),
      revision: Id.optional().describe("If given and outdated, the answer is 409 `stale-revision`"),
    }),
    answer: StoredField,
  },
  "DELETE /fields/:id": { caller: "admin", summary: "Delete a field that is not published", params: ById },
} as const satisfies RouteTable;
