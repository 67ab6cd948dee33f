import type { IncomingMessage } from "node:http";
import { setImmediate } from "node:timers/promises";
import { JSONParser } from "@streamparser/json";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { MINUTE } from "../../api/limits.ts";
import { describeSize, KIB } from "../../base/text.ts";
import { Refusal } from "../refusal.ts";

/** Room for the largest strategy twice over, with JSON's escapes. */
export const BODY_BYTES = 512 * KIB;

/** Each is more than the largest sound body has: 200 strategies of 100 versions, and 200 tournaments of 500 tanks. */
const [LARGE_BODY_TOKENS, STREAMED_TOKENS] = [400_000, 3_000_000];
/** More than all that one player can store. */
const MOST_HELD_BYTES = 96 * KIB * KIB;
const TURN_BYTES = 32 * KIB;

/** Bodies are JSON in UTF-8. An empty one is no body at all, whatever type it claims. */
export function acceptJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (request: FastifyRequest, body: Buffer) => {
    if (body.length === 0) return undefined;
    requireJsonType(request);
    return body.length <= BODY_BYTES ? parseJson(body) : parseInTurns([body], LARGE_BODY_TOKENS);
  });
}

/** The server's own limit is far longer, for the sake of a body that is streamed. */
export function limitSendingTime(request: IncomingMessage): void {
  const timer = setTimeout(() => request.complete || request.destroy(), MINUTE).unref();
  request.once("close", () => clearTimeout(timer));
}

function requireJsonType({ headers }: FastifyRequest): void {
  if (/^application\/json\s*(;|$)/i.test(headers["content-type"] ?? "")) return;
  throw new Refusal(415, "unsupported-type", {
    en: "send the body as JSON, with the header Content-Type: application/json",
    it: "invia il corpo in JSON, con l'intestazione Content-Type: application/json",
  });
}

const UTF_8 = new TextDecoder("utf-8", { fatal: true });

export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(UTF_8.decode(body));
  } catch {
    throw notJson();
  }
}

/** The parser's own message would quote the body, which may hold a password. */
function notJson(): Refusal {
  return new Refusal(400, "not-json", {
    en: "the body is not valid JSON in UTF-8",
    it: "il corpo della richiesta non è JSON valido in UTF-8",
  });
}

export function tooLarge(limit: number): Refusal {
  return new Refusal(413, "too-large", {
    en: `the request is larger than the limit of ${describeSize(limit)}`,
    it: `la richiesta supera il limite di ${describeSize(limit)}`,
  });
}

/** One list at the top of a body, whose items are dealt with as they arrive, and are not kept. */
export interface LongList {
  readonly key: string;
  /** `before` holds the body's keys that have been read so far. */
  take(item: unknown, before: unknown): Promise<void>;
}

/** For a route whose body is `streamed`. Returns that body, with the list empty. */
export async function readStreamed(request: FastifyRequest, list: LongList): Promise<unknown> {
  const { raw, headers, routeOptions } = request;
  async function* chunks(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      if (Math.max(bytes, Number(headers["content-length"] ?? 0)) > routeOptions.bodyLimit)
        throw tooLarge(routeOptions.bodyLimit);
      yield chunk;
    }
  }
  try {
    requireJsonType(request);
    return await parseInTurns(chunks(), STREAMED_TOKENS, list);
  } finally {
    // A client that is still sending must get to the end, or it never reads the refusal.
    raw.resume();
  }
}

/** `JSON.parse` would stall every request for seconds over a few megabytes of `{}`, and take a gigabyte. */
async function parseInTurns(
  chunks: Iterable<Buffer> | AsyncIterable<Buffer>,
  mostTokens: number,
  list?: LongList,
): Promise<unknown> {
  const parser = new JSONParser({ separator: "" });
  const roots: unknown[] = [];
  const items: { item: unknown; before: unknown }[] = [];
  // How much is in memory now, and how much was before the list began.
  let held = { tokens: 0, bytes: 0 };
  let outsideList = { ...held };
  parser.onToken = () => void held.tokens++;
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) roots.push(value);
    else if (stack.length === 1) outsideList = { ...held };
    else if (list && stack.length === 2 && stack[1]?.key === list.key && Array.isArray(parent)) {
      items.push({ item: parent.pop(), before: stack[1].value });
      held = { ...outsideList };
    }
  };
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length; from += TURN_BYTES) {
      const piece = chunk.subarray(from, from + TURN_BYTES);
      held.bytes += piece.length;
      try {
        parser.write(piece);
      } catch {
        throw notJson();
      }
      if (held.bytes > MOST_HELD_BYTES) throw tooLarge(MOST_HELD_BYTES);
      if (held.tokens > mostTokens) {
        throw new Refusal(413, "too-large", {
          en: "the request holds more values than this route can take",
          it: "la richiesta contiene più valori di quanti questo percorso ne accetti",
        });
      }
      for (const { item, before } of items.splice(0)) await list?.take(item, before);
      await setImmediate();
    }
  }
  if (roots.length !== 1) throw notJson();
  return roots[0];
}
