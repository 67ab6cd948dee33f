// A classroom shares one address, so a cookie tells its browsers apart when wrong passwords are counted.
import { createHmac } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { API_ROOT, DAY } from "../../api/limits.ts";
import { isSecure } from "../http/credentials.ts";
import { newToken } from "../secrets.ts";

const COOKIE = "caselle_browser";
const KEPT_DAYS = 365;
const MOST_PROOFS = 8;

/** The id can be forged. The proof cannot: it shows that this browser once gave the account's current password. */
export interface BrowserMark {
  /** Empty for a script, and for a browser's first try. */
  readonly id: string;
  readonly proofs: readonly string[];
}

export function markOf(request: FastifyRequest): BrowserMark {
  const [id = "", ...proofs] = (request.cookies[COOKIE] ?? "").split(".", MOST_PROOFS + 1);
  return { id, proofs };
}

const proofOf = (id: string, passwordHash: string): string =>
  createHmac("sha256", passwordHash).update(id).digest("base64url");

export function hasSignedIn({ id, proofs }: BrowserMark, passwordHash: string): boolean {
  return proofs.includes(proofOf(id, passwordHash));
}

/** Gives the browser an id if it lacks one, and a proof for the password that it has just given. */
export function markBrowser(reply: FastifyReply, passwordHash?: string): void {
  const { id: oldId, proofs } = markOf(reply.request);
  const id = oldId || newToken();
  const kept = new Set(passwordHash === undefined ? proofs : [proofOf(id, passwordHash), ...proofs]);
  reply.setCookie(COOKIE, [id, ...kept].slice(0, MOST_PROOFS + 1).join("."), {
    path: API_ROOT,
    httpOnly: true,
    sameSite: "lax",
    secure: isSecure(reply.request),
    maxAge: (KEPT_DAYS * DAY) / 1000,
  });
}
