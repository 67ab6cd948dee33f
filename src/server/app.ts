import Fastify, { type FastifyInstance } from "fastify";
import { servePages } from "./pages.ts";

export interface AppOptions {
  /** The built pages; by default those beside this module. */
  readonly webDir?: string;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({ forceCloseConnections: true });
  await servePages(app, options.webDir);
  app.get("/api/v1/health", async () => ({ status: "ok" }));
  return app;
}
