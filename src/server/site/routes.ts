import type { AddressInfo } from "node:net";
import type { FastifyRequest } from "fastify";
import { isSignUpOpen } from "../database/settings.ts";
import type { Router } from "../http/router.ts";
import { hasAdmin } from "../players/players.ts";
import type { Services } from "../services.ts";
import { VERSION } from "../version.ts";
import { isThisComputer, lanUrls } from "./addresses.ts";

export function siteRoutes(router: Router, { database }: Services, publicUrl: string | undefined): void {
  router.on("GET /health", async () => {
    await database.read.selectFrom("schema_version").select("version").execute();
    return { status: "ok" as const };
  });

  router.on("GET /site", async ({ request }) => ({
    version: VERSION,
    signUpOpen: await isSignUpOpen(database.read),
    hasAdmin: await hasAdmin(database.read),
    address: publicUrl ?? addressForPhones(request),
  }));

  let document: Promise<Record<string, unknown>> | undefined;
  router.on("GET /openapi.json", () => {
    document ??= import("../http/openapi.ts").then(({ describeRoutes }) => describeRoutes(router.routes));
    return document;
  });
}

/** The address that the caller used, unless that works only on this computer. */
function addressForPhones(request: FastifyRequest): string | null {
  const used = URL.parse(`${request.protocol}://${request.host}`);
  if (used && !isThisComputer(used.hostname)) return used.origin;
  const listening = request.server.server.address() as AddressInfo | null;
  return (listening && lanUrls(listening)[0]) ?? null;
}
