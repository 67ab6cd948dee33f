import type { FastifyReply, FastifyRequest } from "fastify";
import { DAY, SESSION_DAYS } from "../../api/limits.ts";
import { Refusal } from "../refusal.ts";

export const SESSION_COOKIE = "caselle_session";

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(request.headers.authorization ?? "")?.[1];
}

export function sessionToken(request: FastifyRequest): string | undefined {
  return bearerToken(request) ?? request.cookies[SESSION_COOKIE];
}

export function setSessionCookie(reply: FastifyReply, token: string, lasts?: "until the browser closes"): void {
  const { protocol, headers } = reply.request;
  // The page's origin shows TLS even behind a proxy that the server was not told to trust.
  const secure = protocol === "https" || headers.origin?.startsWith("https:") === true;
  const maxAge = lasts ? undefined : (SESSION_DAYS * DAY) / 1000;
  reply.setCookie(SESSION_COOKIE, token, { path: "/", httpOnly: true, sameSite: "lax", secure, maxAge });
}

export function clearSessionCookie(reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, { path: "/", httpOnly: true });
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
