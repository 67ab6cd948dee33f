import { z } from "zod";
import { Time } from "./common.ts";
import type { RouteTable } from "./route.ts";

const Site = z.object({
  version: z.string(),
  signUpOpen: z.boolean(),
  hasAdmin: z.boolean(),
  address: z
    .string()
    .nullable()
    .describe("An origin that phones can reach, such as `http://192.168.1.7:8080`; null if only this computer can"),
  addresses: z.array(z.string()).describe("The same, and then those of this computer's other networks"),
  lastCopyGoneAt: Time.nullable().describe(
    "When what is erased now will have left the server's backups. Null if they are off",
  ),
});
export type Site = z.infer<typeof Site>;

export const SITE_ROUTES = {
  "GET /health": {
    caller: "anyone",
    summary: "Answers once the database does",
    answer: z.object({ status: z.literal("ok") }),
  },
  "GET /site": { caller: "anyone", summary: "This server's address for phones, and its settings", answer: Site },
  "GET /openapi.json": { caller: "anyone", summary: "This document", answer: z.looseObject({}) },
} as const satisfies RouteTable;
