import type { FastifyReply, FastifyRequest } from "fastify";
import { HOUR, MAX_IDEMPOTENCY_KEY_LENGTH, MAX_KEPT_BYTES_AN_HOUR } from "../../api/limits.ts";
import type { Route } from "../../api/route.ts";
import type { Moment, Queries } from "../database/schema.ts";
import { spend, storedBytes, type Throttle } from "../database/throttles.ts";
import { Refusal } from "../refusal.ts";
import { digestOf, seal, unseal } from "../secrets.ts";
import type { Services } from "../services.ts";
import { bearerToken } from "./credentials.ts";

/**
 * Runs `make`, unless the request repeats an `Idempotency-Key`: then it gives the first answer again.
 * `make` writes once, through the services that it is given, and returns that write's result. `show` turns the result
 * into the answer, which is kept in the same transaction: so nothing is ever made without its answer being kept.
 */
export interface Once<Answer> {
  (make: (services: Services) => Promise<Answer>): Promise<Answer>;
  <Made>(make: (services: Services) => Promise<Made>, show: (made: Made) => Answer): Promise<Answer>;
}

/**
 * The same for a route that sets a password, of which nothing may be kept but its slow hash. A repeat runs `again`,
 * which checks the password as signing in would.
 */
export type OnceWithPassword = <Made>(
  make: (services: Services) => Promise<Made>,
  again: () => Promise<Made>,
) => Promise<Made>;

export interface Requester {
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  readonly address: string;
  readonly player?: { readonly id: number };
  readonly token?: string | undefined;
}

/** Where one caller's answer to one key is kept. */
interface Slot {
  readonly idHash: string;
  readonly secret: string;
  readonly allowance: Throttle;
}

/** A key of this length, such as a UUID, will not be chosen by two callers. */
const UNGUESSABLE_KEY_LENGTH = 32;

export function onceFor(services: Services, route: Route, requester: Requester): Once<unknown> | OnceWithPassword {
  type Make = (services: Services) => Promise<unknown>;
  const { database, queues, now } = services;

  /** Makes it and keeps `toKeep` of it, or else finds what an earlier request kept. */
  const makeOrFind = (slot: Slot, make: Make, toKeep: (made: unknown) => unknown) => {
    const keeping = database.withLastStep((db, made) => keep(db, slot, toKeep(made), now()));
    const find = async (): Promise<{ kept: unknown } | undefined> => {
      const kept = await firstAnswer(database.read, slot, now());
      if (kept === undefined) return undefined;
      requester.reply.header("idempotent-replayed", "true");
      return { kept };
    };
    const makeFirst = () =>
      make({ ...services, database: keeping }).then(
        (made) => ({ made }),
        // Another server may have got there first, and then this attempt fails in one way or another.
        async (error) => (await find()) ?? Promise.reject(error),
      );
    return queues.run(`repeat ${slot.idHash}`, async () => (await find()) ?? makeFirst());
  };

  const once = async (make: Make, show = (made: unknown): unknown => made): Promise<unknown> => {
    const slot = slotOf(route, requester);
    if (!slot) return show(await make(services));
    let answer: unknown;
    const outcome = await makeOrFind(slot, make, (made) => {
      answer = route.answer?.parse(show(made));
      return answer;
    });
    return "kept" in outcome ? outcome.kept : answer;
  };

  const onceWithPassword = async (make: Make, again: () => Promise<unknown>): Promise<unknown> => {
    const slot = slotOf(route, requester);
    if (!slot) return make(services);
    const outcome = await makeOrFind(slot, make, () => true);
    return "kept" in outcome ? again() : outcome.made;
  };

  return route.creates === "password" ? (onceWithPassword as OnceWithPassword) : (once as Once<unknown>);
}

function slotOf({ creates }: Route, { request, address, player, token }: Requester): Slot | undefined {
  const key = request.headers["idempotency-key"];
  if (key === undefined) return undefined;
  if (key.length === 0 || key.length > MAX_IDEMPOTENCY_KEY_LENGTH) {
    throw new Refusal(400, "bad-idempotency-key", {
      en: `an Idempotency-Key has 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} characters`,
      it: `una Idempotency-Key deve avere da 1 a ${MAX_IDEMPOTENCY_KEY_LENGTH} caratteri`,
    });
  }
  // With no account, a caller is known only by all that it sent, and by its address if the key could be another's too.
  const body = creates === "password" ? { ...(request.body as object), password: undefined } : request.body;
  const caller = player?.id ?? [bearerToken(request), body, key.length < UNGUESSABLE_KEY_LENGTH && address];
  const id = JSON.stringify([caller, request.routeOptions.url, request.params, key]);
  const text = {
    en: "too much was created within an hour",
    it: "sono state create troppe cose in un'ora",
  };
  return {
    idHash: digestOf(id),
    secret: player && creates === "secrets" ? `${id} ${token}` : id,
    allowance: {
      key: `kept:${player?.id ?? digestOf(address)}`,
      most: MAX_KEPT_BYTES_AN_HOUR,
      within: HOUR,
      refusal: { code: "too-much-created", text },
    },
  };
}

async function firstAnswer(db: Queries, { idHash, secret }: Slot, now: Moment): Promise<unknown> {
  const kept = db.selectFrom("kept_answers").select("sealed").where("id_hash", "=", idHash);
  const row = await kept.where("expires_at", ">", now).executeTakeFirst();
  if (!row) return undefined;
  const json = unseal(row.sealed, secret);
  if (json !== undefined) return JSON.parse(json);
  throw new Refusal(409, "already-done", {
    en: "this was done before you signed in again, so its codes cannot be shown: issue new cards",
    it: "è già stato fatto prima del tuo nuovo accesso, quindi i codici non si possono mostrare: crea nuove tessere",
  });
}

/** The primary key refuses a second answer, and so undoes whatever came with it. */
async function keep(db: Queries, { idHash, secret, allowance }: Slot, answer: unknown, now: Moment): Promise<void> {
  const sealed = seal(JSON.stringify(answer), secret);
  await spend(db, allowance, now, storedBytes(sealed));
  await db.deleteFrom("kept_answers").where("id_hash", "=", idHash).where("expires_at", "<=", now).execute();
  await db
    .insertInto("kept_answers")
    .values({ id_hash: idHash, sealed, expires_at: now + HOUR })
    .execute();
}
