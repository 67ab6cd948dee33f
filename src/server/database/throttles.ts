import { HOUR, MINUTE } from "../../api/limits.ts";
import type { Localized } from "../../base/language.ts";
import { Refusal } from "../refusal.ts";
import { ONE_ROW, prepared } from "./prepared.ts";
import type { Moment, Queries, Row } from "./schema.ts";

/** So much of something in so long. It is counted in the database, so a restart forgives nothing. */
export interface Throttle {
  readonly key: string;
  readonly most: number;
  /** Five minutes by default. */
  readonly within?: number;
  /** What is said once it is used up; by default, that there were too many attempts. */
  readonly refusal?: { readonly code: string; readonly text: Localized };
}

const TOO_MANY_ATTEMPTS = { code: "too-many-attempts", text: { en: "too many attempts", it: "troppi tentativi" } };

const select = prepared((db, { key }: { key: string }) =>
  db.selectFrom("throttles").selectAll().where("key", "=", key).limit(ONE_ROW),
);

export async function requireRoom(db: Queries, throttle: Throttle, now: Moment): Promise<void> {
  const { key, most, refusal: { code, text } = TOO_MANY_ATTEMPTS } = throttle;
  const row = await select(db, { key });
  if (!row || row.resets_at <= now || row.count < most) return;
  const wait = describeWait(row.resets_at - now);
  throw new Refusal(
    429,
    code,
    { en: `${text.en}: try again in ${wait.en}`, it: `${text.it}: riprova tra ${wait.it}` },
    { retryAfterSeconds: Math.ceil((row.resets_at - now) / 1000) },
  );
}

function describeWait(milliseconds: number): Localized {
  const [minutes, hours] = [Math.ceil(milliseconds / MINUTE), Math.ceil(milliseconds / HOUR)];
  if (hours > 1) return { en: `${hours} hours`, it: `${hours} ore` };
  return minutes === 1 ? { en: "a minute", it: "un minuto" } : { en: `${minutes} minutes`, it: `${minutes} minuti` };
}

const add = prepared((db, { now, ...row }: Row<"throttles"> & { now: Moment }) =>
  db
    .insertInto("throttles")
    .values(row)
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet((eb) => {
        const isOver = eb.case().when("throttles.resets_at", "<=", now);
        return {
          count: eb("excluded.count", "+", isOver.then(0).else(eb.ref("throttles.count")).end()),
          resets_at: isOver.then(eb.ref("excluded.resets_at")).else(eb.ref("throttles.resets_at")).end(),
        };
      }),
    ),
);

export async function countAttempt(db: Queries, throttle: Throttle, now: Moment, count = 1): Promise<void> {
  const { key, within = 5 * MINUTE } = throttle;
  await add(db, { key, count, resets_at: now + within, now });
}

/** Counts what there is room for, and refuses the rest. */
export async function spend(db: Queries, throttle: Throttle, now: Moment, count = 1): Promise<void> {
  await requireRoom(db, throttle, now);
  await countAttempt(db, throttle, now, count);
}

/** What a text is charged as. Its row and indexes take room too, so a flood of tiny ones is not free. */
export const storedBytes = (content: string | Uint8Array): number => Buffer.byteLength(content) + 256;
