import type { z } from "zod";

/**
 * Who may call a route. A `player` is signed in. A `teacher` may also make classes, as may an `admin`.
 * A `device` holds the token of the goose table in the path, and needs no account.
 */
export type Caller = "anyone" | "player" | "teacher" | "admin" | "device";

/** A route, declared once: the server guards it, validates it and documents it from this. */
export interface Route {
  readonly caller: Caller;
  readonly summary: string;
  readonly params?: z.ZodType;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  /** For a body that may be larger than the usual limit. */
  readonly bodyBytes?: number;
  /** The body may be too large to hold, so the handler reads and validates it as it arrives. */
  readonly streamed?: true;
  /**
   * A route that creates something gives its first answer again to a repeated `Idempotency-Key`.
   * An answer with `"secrets"` in it is kept so that only the caller's own token can read it.
   * One that sets a `"password"` keeps only the fact that it was done, and checks a repeat's password.
   */
  readonly creates?: true | "secrets" | "password";
  /** Its answer may take minutes, so a page waits longer for it. */
  readonly slow?: true;
  /** 200 by default, or 204 when there is no answer. */
  readonly status?: 201 | 202;
  readonly answer?: z.ZodType;
  /** The media type of an answer that is not JSON. */
  readonly answerType?: string;
}

/** Routes by method and path, such as `"GET /tanks/:name"`. */
export type RouteTable = Readonly<Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Route>>;
