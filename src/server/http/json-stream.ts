import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { KIB } from "../../base/text.ts";

/** An answer in which any list may be read as it is sent. */
export type Streamed<Answer> = {
  readonly [Key in keyof Answer]: Answer[Key] extends readonly (infer Item)[]
    ? Answer[Key] | AsyncIterable<Streamed<Item>>
    : Answer[Key];
};

const CHUNK_LENGTH = 64 * KIB;

/** JSON that is made only as fast as the client takes it. */
export function jsonStream(answer: object): Readable {
  return Readable.from(chunksOf(piecesOf(answer)), { objectMode: false });
}

const isStreamed = (value: unknown): value is AsyncIterable<unknown> => Symbol.asyncIterator in Object(value);

async function* piecesOf(value: unknown): AsyncGenerator<string> {
  let separator = "";
  if (isStreamed(value)) {
    yield "[";
    for await (const item of value) {
      yield separator;
      yield* piecesOf(item);
      separator = ",";
    }
    yield "]";
  } else if (typeof value === "object" && value !== null && Object.values(value).some(isStreamed)) {
    yield "{";
    for (const [key, item] of Object.entries(value)) {
      yield `${separator}${JSON.stringify(key)}:`;
      yield* piecesOf(item);
      separator = ",";
    }
    yield "}";
  } else {
    yield JSON.stringify(value);
  }
}

async function* chunksOf(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = "";
  for await (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
    // SQLite never yields by itself, and a long download must not hold up other requests.
    await setImmediate();
  }
  yield chunk;
}
