import type { AddressInfo } from "node:net";
import type { FastifyRequest } from "fastify";
import { DAY } from "../../api/limits.ts";
import { isoTime } from "../database/schema.ts";
import { isSignUpOpen } from "../database/settings.ts";
import type { Router } from "../http/router.ts";
import { hasAdmin } from "../players/players.ts";
import type { Services } from "../services.ts";
import { VERSION } from "../version.ts";
import { isThisComputer, lanUrls } from "./addresses.ts";

export function siteRoutes(
  router: Router,
  { database, now }: Services,
  publicUrl: string | undefined,
  backupDays: number | undefined,
): void {
  router.on("GET /health", async () => {
    await database.read.selectFrom("schema_version").select("version").execute();
    return { status: "ok" as const };
  });

  router.on("GET /site", async ({ request }) => {
    const addresses = publicUrl ? [publicUrl] : await addressesForPhones(request);
    return {
      version: VERSION,
      signUpOpen: await isSignUpOpen(database.read),
      hasAdmin: await hasAdmin(database.read),
      address: addresses[0] ?? null,
      addresses,
      lastCopyGoneAt: backupDays === undefined ? null : isoTime(now() + backupDays * DAY),
    };
  });

  let document: Promise<Record<string, unknown>> | undefined;
  router.on("GET /openapi.json", () => {
    document ??= import("../http/openapi.ts").then(({ describeRoutes }) => describeRoutes(router.routes));
    return document;
  });
}

/** First the address that the caller used, unless that works only on this computer. */
async function addressesForPhones(request: FastifyRequest): Promise<string[]> {
  const url = URL.parse(`${request.protocol}://${request.host}`);
  const used = url && !isThisComputer(url.hostname) ? url.origin : undefined;
  const { localAddress, remoteAddress } = request.socket;
  // Whoever is elsewhere has shown which address works, and has no business with the others.
  if (used && remoteAddress !== localAddress) return [used];
  const listening = request.server.server.address() as AddressInfo | null;
  const own = listening ? await lanUrls(listening) : [];
  if (!used) return own;
  return own.includes(used) ? [...new Set([used, ...own])] : [used];
}
