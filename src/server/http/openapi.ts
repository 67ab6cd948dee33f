import swagger from "@fastify/swagger";
import type { FastifyInstance, FastifySchema } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { z } from "zod";
import { Problem } from "../../api/common.ts";
import type { Caller, Route } from "../../api/route.ts";
import { VERSION } from "../version.ts";
import { SESSION_COOKIE } from "./credentials.ts";
import { PROBLEM_TYPE } from "./problems.ts";

const SIGNED_IN: Record<string, string[]>[] = [{ token: [] }, { cookie: [] }];
const SECURITY: Readonly<Record<Caller, Record<string, string[]>[]>> = {
  anyone: [],
  player: SIGNED_IN,
  admin: SIGNED_IN,
  device: [{ tableToken: [] }],
};

const NO_KEYS = z.strictObject({});
const PROBLEM = { description: "A refusal", content: { [PROBLEM_TYPE]: { schema: Problem } } };

export function statusOf(route: Route): number {
  return route.status ?? (route.answer ? 200 : 204);
}

/** A route's declaration, in the form that Fastify validates by and the OpenAPI document is made from. */
export function schemaOf(route: Route, method: string, group: string): FastifySchema {
  const { caller, summary, params, query, body = NO_KEYS, answer = z.undefined(), answerType } = route;
  const success = answerType ? { description: summary, content: { [answerType]: { schema: answer } } } : answer;
  const extensions = { "x-caller": caller };
  return {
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

interface Operation {
  requestBody?: {
    required?: boolean;
    content: Record<string, { schema: { required?: string[]; properties?: object } }>;
  };
}

export async function describeRoutes(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Caselle", version: VERSION, description: "`x-caller` says who may call each route." },
      components: {
        securitySchemes: {
          token: { type: "http", scheme: "bearer", description: "From signing up or in" },
          cookie: { type: "apiKey", in: "cookie", name: SESSION_COOKIE },
          tableToken: { type: "http", scheme: "bearer", description: "From opening a goose table or taking a seat" },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject(document) {
      const { openapiObject } = document as Extract<typeof document, { openapiObject: unknown }>;
      for (const path of Object.values(openapiObject.paths ?? {})) {
        for (const operation of Object.values(path as Record<string, Operation>)) correctBody(operation);
      }
      return openapiObject;
    },
  });
}

/** The plugin calls every body required, but one with no required key may be left out. */
function correctBody(operation: Operation): void {
  const { requestBody } = operation;
  if (!requestBody) return;
  const { required = [], properties = {} } = requestBody.content["application/json"]?.schema ?? {};
  if (Object.keys(properties).length === 0) delete operation.requestBody;
  else requestBody.required = required.length > 0;
}
