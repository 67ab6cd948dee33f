import swagger from "@fastify/swagger";
import Fastify, { type RouteOptions } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { MAX_IDEMPOTENCY_KEY_LENGTH } from "../../api/limits.ts";
import { VERSION } from "../version.ts";
import { SESSION_COOKIE } from "./credentials.ts";
import { SCHEMA_CONTROLLER } from "./validation.ts";

interface Operation {
  "x-creates"?: true;
  parameters?: object[];
  responses?: object;
  requestBody?: {
    required?: boolean;
    content: Record<string, { schema: { required?: string[]; properties?: object } }>;
  };
}

const IDEMPOTENCY_KEY = {
  name: "Idempotency-Key",
  in: "header",
  description: "Best a random UUID. For an hour, a repeat with the same key gets the first answer, and changes nothing",
  schema: { type: "string", minLength: 1, maxLength: MAX_IDEMPOTENCY_KEY_LENGTH },
};

/** The plugin must be there before any route, and is slow to load, so it gets an app of its own that never listens. */
export async function describeRoutes(
  routes: readonly Omit<RouteOptions, "handler">[],
): Promise<Record<string, unknown>> {
  const app = Fastify({ schemaController: SCHEMA_CONTROLLER });
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Caselle", version: VERSION, description: "`x-caller` says who may call each route." },
      components: {
        securitySchemes: {
          token: { type: "http", scheme: "bearer", description: "From signing up or in" },
          cookie: {
            type: "apiKey",
            in: "cookie",
            name: SESSION_COOKIE,
            description: "Its name ends in `_PORT` where the address has a port",
          },
          tableToken: { type: "http", scheme: "bearer", description: "From opening a goose table or taking a seat" },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject(document) {
      const { openapiObject } = document as Extract<typeof document, { openapiObject: unknown }>;
      for (const path of Object.values(openapiObject.paths ?? {})) {
        for (const operation of Object.values(path as Record<string, Operation>)) {
          correctBody(operation);
          if (operation["x-creates"]) operation.parameters = [...(operation.parameters ?? []), IDEMPOTENCY_KEY];
          allowNewKeys(operation.responses);
        }
      }
      return openapiObject;
    },
  });
  for (const route of routes) app.route({ ...route, handler: () => undefined });
  await app.ready();
  return { ...app.swagger() };
}

/** The plugin calls every body required, but one with no required key may be left out. */
function correctBody(operation: Operation): void {
  const { requestBody } = operation;
  if (!requestBody) return;
  const { required = [], properties = {} } = requestBody.content["application/json"]?.schema ?? {};
  if (Object.keys(properties).length === 0) delete operation.requestBody;
  else requestBody.required = required.length > 0;
}

/** Later releases add keys to answers, and a client made from this document must go on reading them. */
function allowNewKeys(part: unknown): void {
  if (typeof part !== "object" || part === null) return;
  if ("additionalProperties" in part && part.additionalProperties === false) delete part.additionalProperties;
  for (const inner of Object.values(part)) allowNewKeys(inner);
}
