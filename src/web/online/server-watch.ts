import { callerFor } from "./transport.ts";

const call = callerFor({ fetch: (path, request) => fetch(path, request), language: () => "en" }, () => undefined);

export function isServerUp(): Promise<boolean> {
  return call("GET /health").then(
    () => true,
    () => false,
  );
}
