import type { Problem } from "../../api/common.ts";
import { ACCOUNT_HEADER, API_ROOT } from "../../api/limits.ts";
import type { AnswerOf, BodyOf, ParamsOf, QueryOf, RouteName, RouteOf } from "../../api/routes.ts";
import type { Language } from "../../base/language.ts";

export interface Call<Name extends RouteName> {
  readonly params?: ParamsOf<Name>;
  readonly query?: QueryOf<Name>;
  readonly body?: BodyOf<Name>;
  /** A goose table's device token. An account needs none: the cookie speaks for it. */
  readonly token?: string | undefined;
  /** The `Idempotency-Key`, which a `Press` gives. */
  readonly key?: string | undefined;
  /** The body is not what was first sent under this key, so the first answer would be no answer to it. */
  readonly isEdited?: boolean;
  /** Drops the request. */
  readonly signal?: AbortSignal | undefined;
}

/** The server refused, or could not be reached (status 0). `message` is fit to show. */
export class ApiError extends Error {
  readonly problem: Omit<Problem, "type" | "title">;

  constructor(problem: Omit<Problem, "type" | "title">) {
    super(problem.detail);
    this.problem = problem;
  }

  /** The same request may well succeed later. */
  get mayPass(): boolean {
    return this.problem.status === 0 || this.problem.status >= 429;
  }

  /** The browser's cookie is no longer that of the account which asked. */
  get isOfSession(): boolean {
    return ["not-signed-in", "other-account"].includes(this.problem.code);
  }
}

export function isUnanswered(error: unknown): boolean {
  return error instanceof ApiError && error.problem.status === 0;
}

/** Without a limit, a request lost on a sleeping phone would keep its button disabled for minutes. */
const PATIENCE_MS = 20_000;
const SLOW_PATIENCE_MS = 180_000;

type SlowRoute = { [Name in RouteName]: RouteOf<Name> extends { readonly slow: true } ? Name : never }[RouteName];

/** The routes that are declared `slow`. A page does not load the declarations, so the compiler checks this list. */
const SLOW_ROUTES: Record<SlowRoute, true> & Partial<Record<RouteName, true>> = {
  "GET /me/export": true,
  "GET /classes/:id/export": true,
  "POST /admin/backups": true,
  "POST /classes/import": true,
  "POST /fields/fairness": true,
  "POST /strategies/import": true,
  "GET /me/work": true,
  "POST /league/trials": true,
  "POST /me/work": true,
  "POST /pupils/:id/work": true,
};

const UNREACHABLE = {
  en: "The server did not answer. Check the connection, and try again.",
  it: "Il server non ha risposto. Controlla la connessione e riprova.",
} as const;

const TOO_LARGE = {
  en: "This is too large for the proxy in front of the server. Whoever runs it can raise the limit.",
  it: "È troppo grande per il proxy davanti al server. Chi lo gestisce può alzare il limite.",
} as const;

const DONE_BEFORE = {
  en: "Your earlier try did get through, without the changes that you have made since. Look at what it did before you try again.",
  it: "Il tentativo di prima era arrivato, ma senza le modifiche che hai fatto dopo. Guarda che cosa ha fatto prima di riprovare.",
} as const;

/** 128 random bits. `randomUUID` is missing from a page that a classroom loads over plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("-");
}

export function pathOf<Name extends RouteName>(name: Name, { params, query }: Call<Name>): string {
  const values: Readonly<Record<string, unknown>> = params ?? {};
  const path = name
    .replace(/^\w+ /, "")
    .replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(String(values[key])));
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return API_ROOT + path + (search && `?${search}`);
}

export type Caller = <Name extends RouteName>(name: Name, request?: Call<Name>) => Promise<AnswerOf<Name>>;

export interface Network {
  fetch(path: string, request: RequestInit): Promise<Response>;
  language(): Language;
}

/** Calls the server. Tabs share a cookie, so each request names the account that it is meant for, if there is one. */
export function callerFor(network: Network, account: () => number | undefined): Caller {
  return async (name, request = {}) => {
    const { body, token, key, isEdited } = request;
    const path = pathOf(name, request);
    const language = network.language();
    const headers = new Headers({ "accept-language": language });
    if (body !== undefined) headers.set("content-type", "application/json");
    if (token) headers.set("authorization", `Bearer ${token}`);
    else if (account() !== undefined) headers.set(ACCOUNT_HEADER, String(account()));
    if (key) headers.set("idempotency-key", key);
    let problem: ApiError["problem"] | undefined;
    const patience = new AbortController();
    request.signal?.addEventListener("abort", () => patience.abort());
    const timer = setTimeout(() => patience.abort(), SLOW_ROUTES[name] ? SLOW_PATIENCE_MS : PATIENCE_MS);
    try {
      const response = await network.fetch(path, {
        method: name.split(" ")[0],
        headers,
        body: JSON.stringify(body),
        signal: patience.signal,
      });
      // A proxy's own limit comes as a page, and not as JSON.
      if (response.status === 413) problem = { status: 413, code: "too-large", detail: TOO_LARGE[language] };
      const answer = response.status === 204 ? undefined : await response.json();
      if (response.ok && isEdited && response.headers.has("idempotent-replayed"))
        problem = { status: 409, code: "done-before", detail: DONE_BEFORE[language] };
      else if (response.ok) return answer;
      else if (typeof answer.detail === "string") problem = answer;
    } catch {
      // No answer, or a proxy's own error page: to a user, both mean that the server is away.
    } finally {
      clearTimeout(timer);
    }
    throw new ApiError(problem ?? { status: 0, code: "unreachable", detail: UNREACHABLE[language] });
  };
}
