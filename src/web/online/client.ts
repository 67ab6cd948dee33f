import type { Problem } from "../../api/common.ts";
import { API_ROOT } from "../../api/limits.ts";
import type { AnswerOf, BodyOf, ParamsOf, QueryOf, RouteName } from "../../api/routes.ts";
import { languageStore } from "../ui/strings.ts";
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
}

/** Without a limit, a request lost on a sleeping phone would keep its button disabled for minutes. */
const PATIENCE_MS = 20_000;
const SLOW_PATIENCE_MS = 180_000;
const SLOW_ROUTES = /fairness|export|import/;

/** Every POST creates something, but a second session does no harm and a report changes nothing. */
const CREATING_ROUTES = /^POST (?!\/sessions|.*fairness)/;
const retryKeys = new RetryKeys();

const UNREACHABLE = {
  en: "The server does not answer. Check the connection, and try again.",
  it: "Il server non risponde. Controlla la connessione e riprova.",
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

export async function call<Name extends RouteName>(name: Name, request: Call<Name> = {}): Promise<AnswerOf<Name>> {
  const { body, token } = request;
  const language = languageStore.get();
  const headers = new Headers({ "accept-language": language });
  if (body !== undefined) headers.set("content-type", "application/json");
  if (token) headers.set("authorization", `Bearer ${token}`);
  const key = CREATING_ROUTES.test(name) && retryKeys.keyFor(JSON.stringify([pathOf(name, request), body, token]));
  if (key) headers.set("idempotency-key", key);
  let problem: ApiError["problem"] | undefined;
  try {
    const response = await fetch(pathOf(name, request), {
      method: name.split(" ")[0],
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(SLOW_ROUTES.test(name) ? SLOW_PATIENCE_MS : PATIENCE_MS),
    });
    const answer = response.status === 204 ? undefined : await response.json();
    if (key && response.status < 500) retryKeys.answered(key);
    if (response.ok) return answer;
    if (typeof answer.detail === "string") problem = answer;
  } catch {
    // No answer, or a proxy's own error page: to a user, both mean that the server is away.
  }
  throw new ApiError(problem ?? { status: 0, code: "unreachable", detail: UNREACHABLE[language] });
}
