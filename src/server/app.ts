import cookie from "@fastify/cookie";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import { MINUTE } from "../api/limits.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { adminRoutes } from "./admin/routes.ts";
import type { BackupSchedule } from "./backup/schedule.ts";
import { boardRoutes } from "./boards/routes.ts";
import { courseRoutes } from "./classes/course-routes.ts";
import { classRoutes } from "./classes/routes.ts";
import { fieldRoutes } from "./fields/routes.ts";
import { acceptJson, BODY_BYTES } from "./http/body.ts";
import { Guard } from "./http/guard.ts";
import { addSecurityHeaders } from "./http/headers.ts";
import { type LogOptions, loggerFor, logRequests } from "./http/logging.ts";
import { sendProblem } from "./http/problems.ts";
import { Router } from "./http/router.ts";
import { WebSocketsOnly } from "./http/upgrades.ts";
import { SCHEMA_CONTROLLER } from "./http/validation.ts";
import { ladderRoutes } from "./ladder/routes.ts";
import { leagueRoutes } from "./league/routes.ts";
import { lobbyRoutes } from "./lobbies/routes.ts";
import { servePages } from "./pages.ts";
import type { Services } from "./services.ts";
import { siteRoutes } from "./site/routes.ts";
import { statusReader, statusRoutes } from "./status/routes.ts";
import { strategyRoutes } from "./strategies/routes.ts";
import { admitDevice, tableRoutes } from "./tables/routes.ts";
import { tournamentRoutes } from "./tournaments/routes.ts";
import { workRoutes } from "./work/routes.ts";

export interface AppOptions {
  /** The built pages; by default those beside this module. */
  readonly webDir?: string | undefined;
  /** The origin that users type, such as `https://games.example.org`. */
  readonly publicUrl?: string | undefined;
  /** Believe what the one proxy in front says of the client's address, the host and the protocol. */
  readonly trustProxy?: boolean | undefined;
  /** Answer `/metrics`. */
  readonly metrics?: boolean | undefined;
  readonly log: LogOptions;
}

const FEATURES = [
  accountRoutes,
  strategyRoutes,
  ladderRoutes,
  lobbyRoutes,
  fieldRoutes,
  boardRoutes,
  tableRoutes,
  classRoutes,
  courseRoutes,
  tournamentRoutes,
  leagueRoutes,
  adminRoutes,
  workRoutes,
];

export async function buildApp(
  services: Services,
  options: AppOptions,
  backups?: BackupSchedule,
): Promise<FastifyInstance> {
  const app = Fastify({
    logger: loggerFor(options.log),
    logController: new LogController({ disableRequestLogging: true }),
    // Only the nearest hop: the rest of X-Forwarded-For is whatever the client wrote.
    trustProxy: options.trustProxy ? (_address, hop) => hop === 0 : false,
    http: { IncomingMessage: WebSocketsOnly },
    bodyLimit: BODY_BYTES,
    // An import is stored as it is read, so its body can take this long to arrive.
    requestTimeout: 30 * MINUTE,
    routerOptions: { maxParamLength: 1000 },
    frameworkErrors: sendProblem,
    schemaController: SCHEMA_CONTROLLER,
  });
  app.setErrorHandler(sendProblem);
  acceptJson(app);
  logRequests(app);
  addSecurityHeaders(app);
  await app.register(cookie);
  await app.register(websocket, {
    options: { maxPayload: 1024 },
    errorHandler: (_error, socket) => socket.terminate(),
  });

  const guard = new Guard(services, (code, token) => admitDevice(services, code, token));
  const router = new Router(app, guard, services, options.publicUrl);
  const readStatus = statusReader(services, router, backups);
  if (options.metrics) (await import("./status/metrics.ts")).serveMetrics(app, readStatus);
  await servePages(app, options.webDir);
  siteRoutes(router, services, options.publicUrl, backups?.options.days);
  statusRoutes(router, readStatus, backups);
  for (const addRoutes of FEATURES) addRoutes(router, services);
  return app;
}
