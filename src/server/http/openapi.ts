import swagger from "@fastify/swagger";
import Fastify, { type RouteOptions } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { VERSION } from "../version.ts";
import { SESSION_COOKIE } from "./credentials.ts";
import { SCHEMA_CONTROLLER } from "./validation.ts";

interface Operation {
  requestBody?: {
    required?: boolean;
    content: Record<string, { schema: { required?: string[]; properties?: object } }>;
  };
}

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
