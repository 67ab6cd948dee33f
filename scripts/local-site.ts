import { buildApp } from "../src/server/app.ts";

export interface LocalSite {
  readonly url: string;
  close(): Promise<void>;
}

/** The real server on a free loopback port, for tests, benchmarks and pictures. CASELLE_WEB_DIR picks another build. */
export async function startLocalSite(): Promise<LocalSite> {
  const app = await buildApp({ webDir: process.env.CASELLE_WEB_DIR });
  return { url: await app.listen({ port: 0, host: "127.0.0.1" }), close: () => app.close() };
}
