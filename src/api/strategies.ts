import { z } from "zod";
import { ById, Id, Time } from "./common.ts";
import { MAX_STRATEGIES, MAX_STRATEGY_NAME_LENGTH } from "./limits.ts";
import type { RouteTable } from "./route.ts";

export const StrategyName = z.string().trim().min(1).max(MAX_STRATEGY_NAME_LENGTH);
const Source = z.string().describe("A strategy's text, up to 64 KiB");

export const StrategySummary = z.object({
  id: Id,
  name: z.string(),
  active: z.boolean(),
  version: Id.describe("The number of the newest saved version"),
  revision: Id.describe("Rises with every change. A save names the one that it started from"),
  hasDraft: z.boolean(),
  updatedAt: Time,
});
export type StrategySummary = z.infer<typeof StrategySummary>;

export const StrategyWithSource = StrategySummary.extend({
  source: z.string().describe("The newest saved version, which is the one that fights. It has no errors"),
  draft: z.string().nullable().describe("Work since then, as typed, errors and all"),
});
export type StrategyWithSource = z.infer<typeof StrategyWithSource>;

export const StrategyVersion = z.object({ version: Id, source: z.string(), savedAt: Time });
export type StrategyVersion = z.infer<typeof StrategyVersion>;

export const StrategyChange = z.strictObject({
  revision: Id.describe("If the strategy has changed since, the answer is 409 `stale-revision` and nothing is saved"),
  name: StrategyName.optional(),
  source: Source.optional().describe("Saves a version, unless the text is the same, and clears the draft"),
  draft: Source.nullable().optional().describe("Keeps unfinished text without saving a version; null discards it"),
});
export type StrategyChange = z.infer<typeof StrategyChange>;

/** A strategy as a browser keeps it. Its texts may have errors. */
export const BrowserDraft = z.strictObject({
  name: StrategyName,
  source: Source,
  versions: z
    .array(z.strictObject({ source: Source, savedAt: Time }))
    .max(10_000)
    .default([])
    .describe("Oldest first"),
});
export type BrowserDraft = z.input<typeof BrowserDraft>;

export const STRATEGY_ROUTES = {
  "GET /strategies": {
    caller: "player",
    summary: "The caller's strategies, oldest first",
    answer: z.object({ strategies: z.array(StrategySummary) }),
  },
  "POST /strategies": {
    caller: "player",
    creates: true,
    summary: "Add a strategy",
    body: z.strictObject({ name: StrategyName, source: Source }),
    status: 201,
    answer: StrategyWithSource,
  },
  "POST /strategies/import": {
    caller: "player",
    creates: true,
    summary: "Add strategies with their versions, all or none; one that is here already is continued, not added again",
    body: z.strictObject({ strategies: z.array(BrowserDraft).max(MAX_STRATEGIES) }),
    bodyBytes: 4 * 1024 * 1024,
    status: 201,
    answer: z.object({ ids: z.array(Id).describe("One for each draft, in order") }),
  },
  "GET /strategies/:id": {
    caller: "player",
    summary: "A strategy, to its owner and the owner's teacher",
    params: ById,
    answer: StrategyWithSource,
  },
  "PATCH /strategies/:id": {
    caller: "player",
    summary: "Save a version, keep a draft, or rename",
    params: ById,
    body: StrategyChange,
    answer: StrategyWithSource,
  },
  "DELETE /strategies/:id": { caller: "player", summary: "Delete a strategy that is not active", params: ById },
  "GET /strategies/:id/versions": {
    caller: "player",
    summary: "A strategy's history, oldest first",
    params: ById,
    answer: z.object({ versions: z.array(StrategyVersion) }),
  },
  "PUT /me/active-strategy": {
    caller: "player",
    summary: "Choose the strategy that fights for the tank",
    body: z.strictObject({ id: Id }),
    answer: StrategySummary,
  },
} as const satisfies RouteTable;
