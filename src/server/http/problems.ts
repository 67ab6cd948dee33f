import { STATUS_CODES } from "node:http";
import type { FastifyReply, FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import type { Problem } from "../../api/common.ts";
import { InputError } from "../../base/errors.ts";
import { type Language, preferredLanguage } from "../../base/language.ts";
import { KIB } from "../../base/text.ts";
import { codeOf, isDiskFull, isUnavailable } from "../database/storage-error.ts";
import { Refusal, refusalOfInput } from "../refusal.ts";
import { tooLarge } from "./body.ts";
import { isNews } from "./logging.ts";

export const PROBLEM_TYPE = "application/problem+json";

const MOST_DRAINED_BYTES = 64 * KIB * KIB;

export function languageOf(request: FastifyRequest): Language {
  return preferredLanguage(new Negotiator(request).languages());
}

export function noSuchRoute({ method, url }: Pick<FastifyRequest, "method" | "url">): Refusal {
  const route = `${method} ${url.replace(/\?.*/, "").slice(0, 200)}`;
  return new Refusal(404, "not-found", { en: `there is no ${route}`, it: `${route} non esiste` });
}

/** What the caller is told of any error. What went wrong inside the server goes to the log alone. */
export function problemOf(error: unknown, request: FastifyRequest): Problem {
  const { status, code, text, details } = refusalFor(error, request);
  const { log, ip: address } = request;
  const isFault = status >= 500 && !(error instanceof Refusal);
  if (isFault && (status === 500 || isNews(request.server, code))) log.error({ err: error }, "request failed");
  if (status === 429 && isNews(request.server, `${code} ${address}`)) log.warn({ code, address }, "limit reached");
  const { retryAfterSeconds, ...place } = details;
  const title = STATUS_CODES[status] ?? "Error";
  return { type: "about:blank", title, status, code, detail: text[languageOf(request)], ...place };
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const problem = problemOf(error, request);
  const { status } = problem;
  const retryAfterSeconds = error instanceof Refusal ? error.details.retryAfterSeconds : undefined;
  if (retryAfterSeconds !== undefined) reply.header("retry-after", retryAfterSeconds);
  // Hanging up on a client that is still sending would give it a broken pipe instead of this answer.
  if (status === 413 && Number(request.headers["content-length"]) <= MOST_DRAINED_BYTES)
    reply.removeHeader("connection");
  if (status === 401) reply.header("www-authenticate", "Bearer");
  return reply
    .code(status)
    .type(PROBLEM_TYPE)
    .header("content-language", languageOf(request))
    .send(JSON.stringify(problem));
}

function refusalFor(error: unknown, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof InputError) return refusalOfInput(error);
  if (codeOf(error) === "FST_ERR_CTP_BODY_TOO_LARGE") return tooLarge(request.routeOptions.bodyLimit);
  if (error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500) {
    const cause = error.message.slice(0, 200);
    return new Refusal(Number(error.statusCode), "bad-request", {
      en: `the request is malformed: ${cause}`,
      it: `la richiesta non è valida: ${cause}`,
    });
  }
  if (isDiskFull(error)) {
    return new Refusal(503, "disk-full", {
      en: "the server's disk is full, so nothing was saved",
      it: "il disco del server è pieno, quindi non è stato salvato nulla",
    });
  }
  if (isUnavailable(error)) {
    return new Refusal(503, "database-unavailable", {
      en: "the database is not answering: try again in a moment",
      it: "il database non risponde: riprova tra poco",
    });
  }
  return new Refusal(500, "internal-error", {
    en: "something went wrong in the server; its log has the cause",
    it: "qualcosa è andato storto nel server; la causa è nel suo registro",
  });
}
