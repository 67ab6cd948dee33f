import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { TAKE_HOME_FILE } from "../shared/work/paths.ts";
import { allowOwnStyles, leavePolicyToPage } from "./http/headers.ts";
import { noSuchRoute } from "./http/problems.ts";
import { Refusal } from "./refusal.ts";

const BUILT_PAGES = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** What programs ask for. A page with status 200 would tell a monitor that all is well. */
const NOT_A_PAGE = /^\/(api|assets|metrics|healthz?|readyz?|livez?|\.well-known)([/?]|$)|^\/[^/?]*\.(ico|txt)$/;

/** Serves the web app. Every address that is not a file or an API route is one of its pages. */
export async function servePages(app: FastifyInstance, webDir = BUILT_PAGES): Promise<void> {
  const index = join(webDir, "index.html");
  const page = existsSync(index) ? readFileSync(index, "utf8") : undefined;
  if (page !== undefined) {
    // Vite puts a hash of the content in each asset's name.
    await app.register(fastifyStatic, {
      root: join(webDir, "assets"),
      prefix: "/assets/",
      immutable: true,
      maxAge: "1y",
      preCompressed: true,
      // Without it a school's proxy could hand the gzipped copy to a client that did not ask for one.
      setHeaders: (reply) => reply.header("vary", "accept-encoding"),
    });
    app.get(`/${TAKE_HOME_FILE}`, { schema: { hide: true } }, (_, reply) => {
      leavePolicyToPage(reply);
      return reply.sendFile(TAKE_HOME_FILE, webDir, { immutable: false, maxAge: 0 });
    });
  }

  app.setNotFoundHandler((request, reply) => {
    const isPage = ["GET", "HEAD"].includes(request.method) && !NOT_A_PAGE.test(request.url);
    if (!isPage) throw noSuchRoute(request);
    if (page === undefined) {
      throw new Refusal(503, "pages-not-built", {
        en: "the pages have not been built: run npm run build, and start the server again",
        it: "le pagine non sono state generate: esegui npm run build e riavvia il server",
      });
    }
    // The text editor adds its own style sheet, and needs the nonce for it.
    return reply
      .type("text/html")
      .header("cache-control", "no-store")
      .send(page.replace("STYLE_NONCE", allowOwnStyles(reply)));
  });
}
