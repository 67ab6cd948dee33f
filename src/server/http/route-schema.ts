import type { FastifySchema } from "fastify";
import { z } from "zod";
import { Problem } from "../../api/common.ts";
import type { Caller, Route } from "../../api/route.ts";
import { PROBLEM_TYPE } from "./problems.ts";

const SIGNED_IN: Record<string, string[]>[] = [{ token: [] }, { cookie: [] }];
const SECURITY: Readonly<Record<Caller, Record<string, string[]>[]>> = {
  anyone: [],
  player: SIGNED_IN,
  teacher: SIGNED_IN,
  admin: SIGNED_IN,
  device: [{ tableToken: [] }],
};

const NO_KEYS = z.strictObject({});
const PROBLEM = { description: "A refusal", content: { [PROBLEM_TYPE]: { schema: Problem } } };

export function statusOf(route: Route): number {
  return route.status ?? (route.answer ? 200 : 204);
}

/** Such as `getTanksByNameLevels`. It follows from the method and the path alone, so it never changes. */
function operationIdOf(method: string, path: string): string {
  const words = path.replaceAll(":", "by/").match(/[a-z\d]+/gi) ?? [];
  return method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

/** A route's declaration, in the form that Fastify validates by and the OpenAPI document is made from. */
export function schemaOf(route: Route, method: string, path: string, group: string): FastifySchema {
  const { caller, summary, params, query, body = NO_KEYS, answer = z.undefined(), answerType } = route;
  const success = answerType ? { description: summary, content: { [answerType]: { schema: answer } } } : answer;
  const extensions = { "x-caller": caller, ...(route.creates && { "x-creates": true }) };
  return {
    operationId: operationIdOf(method, path),
    summary,
    tags: [group],
    security: SECURITY[caller],
    ...extensions,
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(method !== "GET" && { body }),
    response: { [statusOf(route)]: success, default: PROBLEM },
  };
}
