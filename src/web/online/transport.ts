import type { Problem } from "../../api/common.ts";
import { ACCOUNT_HEADER, API_ROOT } from "../../api/limits.ts";
import type { AnswerOf, BodyOf, ParamsOf, QueryOf, RouteName } from "../../api/routes.ts";
import type { Language } from "../../base/language.ts";
import { RetryKeys } from "./retry-keys.ts";

export interface Call<Name extends RouteName> {
  readonly params?: ParamsOf<Name>;
  readonly query?: QueryOf<Name>;
  readonly body?: BodyOf<Name>;
  /** A goose table's device token. An account needs none: the cookie speaks for it. */
  readonly token?: string | undefined;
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

/** Without a limit, a request lost on a sleeping phone would keep its button disabled for minutes. */
const PATIENCE_MS = 20_000;
const SLOW_PATIENCE_MS = 180_000;
const SLOW_ROUTES = /fairness|export|import|work/;

/** Every POST creates something, but a second session does no harm and a report changes nothing. */
const CREATING_ROUTES = /^POST (?!\/sessions|.*fairness)/;

const UNREACHABLE = {
  en: "The server did not answer. Check the connection, and try again.",
  it: "Il server non ha risposto. Controlla la connessione e riprova.",
} as const;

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
  const retryKeys = new RetryKeys();
  return async (name, request = {}) => {
    const { body, token } = request;
    const path = pathOf(name, request);
    const language = network.language();
    const headers = new Headers({ "accept-language": language });
    if (body !== undefined) headers.set("content-type", "application/json");
    if (token) headers.set("authorization", `Bearer ${token}`);
    else if (account() !== undefined) headers.set(ACCOUNT_HEADER, String(account()));
    const key = CREATING_ROUTES.test(name) && retryKeys.keyFor(JSON.stringify([path, body, token]));
    if (key) headers.set("idempotency-key", key);
    let problem: ApiError["problem"] | undefined;
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), SLOW_ROUTES.test(name) ? SLOW_PATIENCE_MS : PATIENCE_MS);
    try {
      const response = await network.fetch(path, {
        method: name.split(" ")[0],
        headers,
        body: JSON.stringify(body),
        signal: patience.signal,
      });
      const answer = response.status === 204 ? undefined : await response.json();
      if (key && response.status < 500) retryKeys.answered(key);
      if (response.ok) return answer;
      if (typeof answer.detail === "string") problem = answer;
    } catch {
      // No answer, or a proxy's own error page: to a user, both mean that the server is away.
    } finally {
      clearTimeout(timer);
    }
    throw new ApiError(problem ?? { status: 0, code: "unreachable", detail: UNREACHABLE[language] });
  };
}
