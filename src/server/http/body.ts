import type { FastifyInstance, FastifyRequest } from "fastify";
import { KIB } from "../../base/text.ts";
import { Refusal } from "../refusal.ts";

/** Room for the largest strategy twice over, with JSON's escapes. */
export const BODY_BYTES = 512 * KIB;

/** Bodies are JSON in UTF-8. An empty one is no body at all, whatever type it claims. */
export function acceptJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (request: FastifyRequest, body: Buffer) =>
    body.length === 0 ? undefined : parseBody(body, request.headers["content-type"] ?? ""),
  );
}

function parseBody(body: Buffer, type: string): unknown {
  if (!/^application\/json\s*(;|$)/i.test(type)) {
    throw new Refusal(415, "unsupported-type", {
      en: "send the body as JSON, with the header Content-Type: application/json",
      it: "invia il corpo in JSON, con l'intestazione Content-Type: application/json",
    });
  }
  return parseJson(body);
}

const UTF_8 = new TextDecoder("utf-8", { fatal: true });

export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(UTF_8.decode(body));
  } catch {
    // The parser's own message quotes the body, which may hold a password.
    throw new Refusal(400, "not-json", {
      en: "the body is not valid JSON in UTF-8",
      it: "il corpo della richiesta non è JSON valido in UTF-8",
    });
  }
}
