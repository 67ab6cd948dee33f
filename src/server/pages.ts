import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";

const BUILT_PAGES = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** Serves the web app. Every address that is not a file or an API route is one of its pages. */
export async function servePages(app: FastifyInstance, webDir = BUILT_PAGES): Promise<void> {
  const page = await readFile(join(webDir, "index.html"), "utf8");
  // A classroom has no certificate, so nothing here may ask for HTTPS.
  await app.register(helmet, {
    enableCSPNonces: true,
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  // Vite puts a hash of the content in each asset's name.
  await app.register(fastifyStatic, {
    root: join(webDir, "assets"),
    prefix: "/assets/",
    immutable: true,
    maxAge: "1y",
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ["GET", "HEAD"].includes(request.method) && !/^\/(api|assets)\/|^[^?]*\.(ico|txt)$/.test(request.url);
    if (isPage) {
      // The text editor adds its own style sheet, and needs the nonce for it.
      return reply
        .type("text/html")
        .header("cache-control", "no-store")
        .send(page.replace("STYLE_NONCE", reply.cspNonce.style));
    }
    const detail = `There is no ${request.method} ${request.url.split("?")[0]}`;
    return reply
      .code(404)
      .type("application/problem+json")
      .send({ type: "about:blank", title: "Not Found", status: 404, detail });
  });
}
