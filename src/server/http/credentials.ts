import type { FastifyReply, FastifyRequest } from "fastify";
import { DAY, SESSION_DAYS } from "../../api/limits.ts";
import { ARENA } from "../database/database.ts";
import { endSession, playerOfSession } from "../players/sessions.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

export const SESSION_COOKIE = "caselle_session";
const MOST_OTHER_COOKIES = 8;

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** A browser sends a host's cookies to all its ports, so two installations there need a name each. */
function cookieName({ port }: FastifyRequest): string {
  return port ? `${SESSION_COOKIE}_${port}` : SESSION_COOKIE;
}

/** Session cookies under other names. Most are other installations', but one may be ours from an earlier port. */
function otherCookies(request: FastifyRequest): string[] {
  const names = Object.keys(request.cookies).filter(
    (name) => name.startsWith(SESSION_COOKIE) && name !== cookieName(request),
  );
  return names.slice(0, MOST_OTHER_COOKIES).flatMap((name) => request.cookies[name] ?? []);
}

export async function sessionToken({ database, now }: Services, request: FastifyRequest): Promise<string | undefined> {
  const own = bearerToken(request) ?? request.cookies[cookieName(request)];
  if (own !== undefined) return own;
  for (const token of otherCookies(request)) if (await playerOfSession(database.read, token, now())) return token;
  return undefined;
}

/** A session under another cookie name must end too, or it would sign the browser back in. */
async function endOtherSessions({ database }: Services, request: FastifyRequest): Promise<void> {
  const tokens = otherCookies(request);
  if (tokens.length === 0) return;
  await database.write(ARENA, async (db, announce) => {
    for (const token of tokens) await endSession(db, announce, token);
  });
}

/** The page's origin shows TLS even behind a proxy that the server was not told to trust. */
export function isSecure({ protocol, headers }: FastifyRequest): boolean {
  return protocol === "https" || headers.origin?.startsWith("https:") === true;
}

export async function setSessionCookie(
  services: Services,
  reply: FastifyReply,
  token: string,
  lasts?: "until the browser closes",
): Promise<void> {
  const { request } = reply;
  await endOtherSessions(services, request);
  const secure = isSecure(request);
  const maxAge = lasts ? undefined : (SESSION_DAYS * DAY) / 1000;
  reply.setCookie(cookieName(request), token, { path: "/", httpOnly: true, sameSite: "lax", secure, maxAge });
}

export async function clearSessionCookie(services: Services, reply: FastifyReply): Promise<void> {
  await endOtherSessions(services, reply.request);
  reply.clearCookie(cookieName(reply.request), { path: "/", httpOnly: true });
}

/**
 * Keeps another site's page from changing anything, or opening a socket, with a visitor's cookie.
 * Such a page cannot send a bearer token, and a request with no sign of a browser comes from a script.
 */
export function requireOwnOrigin(request: FastifyRequest, publicUrl: string | undefined): void {
  const { origin, "sec-fetch-site": site = "none" } = request.headers;
  if (bearerToken(request)) return;
  if (origin === undefined ? site === "none" || site === "same-origin" : isOwn(origin, request.host, publicUrl)) return;
  throw new Refusal(403, "foreign-origin", {
    en: "this request comes from another site. If the server is behind a proxy, start it with --public-url",
    it: "questa richiesta viene da un altro sito. Se il server è dietro un proxy, avvialo con --public-url",
  });
}

function isOwn(origin: string, host: string, publicUrl: string | undefined): boolean {
  const url = URL.parse(origin);
  return url !== null && (url.origin === publicUrl || url.origin === URL.parse(`${url.protocol}//${host}`)?.origin);
}
