import type { FastifyInstance, FastifyServerOptions } from "fastify";
import { MINUTE } from "../../api/limits.ts";
import { codeOf } from "../database/storage-error.ts";

export interface LogOptions {
  readonly level: "debug" | "info" | "warn" | "error" | "silent";
  /** Takes one line of JSON for each event. */
  readonly stream: { write(line: string): void };
}

export function loggerFor({ level, stream }: LogOptions): FastifyServerOptions["logger"] {
  return {
    level,
    stream,
    formatters: { level: (label) => ({ level: label }) },
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    serializers: {
      // A database error's other properties quote the values of its query.
      err: (error) => ({ type: error.name, code: codeOf(error), message: error.message, stack: error.stack ?? "" }),
      req: (request) => ({ method: request.method }),
    },
  };
}

const logged = new WeakMap<object, { until: number; events: Set<string> }>();

/** False for an event that was logged this minute already, so that a flood of refusals does not fill the disk. */
export function isNews({ server }: FastifyInstance, event: string): boolean {
  const now = performance.now();
  const known = logged.get(server);
  const minute = known && now < known.until ? known : { until: now + MINUTE, events: new Set<string>() };
  logged.set(server, minute);
  if (minute.events.has(event)) return false;
  minute.events.add(event);
  return true;
}

/** By route, not by URL: a URL may hold the code that lets somebody into a table. */
export function logRequests(app: FastifyInstance): void {
  app.addHook("onResponse", (request, reply, done) => {
    const { method, routeOptions } = request;
    const milliseconds = Math.round(reply.elapsedTime);
    request.log.debug({ method, route: routeOptions.url, status: reply.statusCode, milliseconds }, "request");
    done();
  });
}
