import { InputError } from "../base/errors.ts";
import type { Localized } from "../base/language.ts";

export interface RefusalDetails {
  /** The key of the request that is at fault. */
  readonly key?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  readonly retryAfterSeconds?: number;
}

/** A request that is turned down. Thrown inside a transaction, it also undoes it. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;
  readonly code: string;
  readonly text: Localized;
  readonly details: RefusalDetails;

  constructor(status: number, code: string, text: Localized, details: RefusalDetails = {}) {
    super(text.en);
    this.status = status;
    this.code = code;
    this.text = text;
    this.details = details;
  }
}

export function refusalOfInput({ code, text, line, column }: InputError, key?: string): Refusal {
  return new Refusal(400, code, text, { key, line, column });
}

/** Reads one key of a request, and names that key in any refusal. */
export function inKey<Result>(key: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? refusalOfInput(error, key) : error;
  }
}

export function notSignedIn(text: Localized = { en: "sign in first", it: "prima devi accedere" }): Refusal {
  return new Refusal(401, "not-signed-in", text);
}

export function adminOnly(): Refusal {
  return new Refusal(403, "admin-only", {
    en: "only an administrator can do this",
    it: "può farlo solo un amministratore",
  });
}

export function staleRevision(): Refusal {
  return new Refusal(409, "stale-revision", {
    en: "it was changed somewhere else since you opened it, so nothing was saved",
    it: "dopo l'apertura ci sono state modifiche da un'altra parte, quindi non è stato salvato nulla",
  });
}

export function hostOnly(): Refusal {
  return new Refusal(403, "host-only", { en: "only the host can do this", it: "può farlo solo chi ospita la partita" });
}
