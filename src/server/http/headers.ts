import { randomBytes } from "node:crypto";
import type { FastifyInstance, FastifyReply } from "fastify";
import helmet from "helmet";

const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  // Workers start from a text in the page, so that they need no server.
  "child-src blob:",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
  "style-src 'self'",
].join(";");

/** Helmet's Fastify plugin sets it up anew for each request, which costs as much as a small query. */
export function addSecurityHeaders(app: FastifyInstance): void {
  // A classroom has no certificate, so nothing here may ask for HTTPS.
  const addHeaders = helmet({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: { policy: "same-origin" },
    contentSecurityPolicy: false,
  });
  app.addHook("onRequest", (request, reply, done) => {
    reply.header("content-security-policy", POLICY);
    addHeaders(request.raw, reply.raw, () => done());
  });
}

/** Returns the nonce with which this page may add style sheets of its own. */
export function allowOwnStyles(reply: FastifyReply): string {
  const nonce = randomBytes(16).toString("hex");
  // `style-src` comes last in the policy.
  reply.header("content-security-policy", `${POLICY} 'nonce-${nonce}'`);
  return nonce;
}

/** For a page that states the rest of its policy itself, as it must when it is opened from a disk. */
export function leavePolicyToPage(reply: FastifyReply): void {
  reply.header("content-security-policy", "frame-ancestors 'none'");
}
