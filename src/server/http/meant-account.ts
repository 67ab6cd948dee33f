import type { FastifyRequest } from "fastify";
import { ACCOUNT_HEADER } from "../../api/limits.ts";
import { Refusal } from "../refusal.ts";

/** A browser's tabs share one cookie, so a tab may still be at work for somebody who has since left. */
export function requireMeantAccount(request: FastifyRequest, account: number): void {
  const meant = request.headers[ACCOUNT_HEADER];
  if (meant === undefined || meant === String(account)) return;
  throw new Refusal(409, "other-account", {
    en: "this request is for another account than the one that is signed in, so nothing was done",
    it: "questa richiesta è per un account diverso da quello che ha fatto l'accesso, quindi non è stato fatto nulla",
  });
}
