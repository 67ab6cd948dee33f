import { hash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** What is stored in place of a token. A fast hash is enough for 256 random bits. */
export function digestOf(text: string): string {
  return hash("sha256", text, "base64url");
}

/** All 53 bits, so that a seed cannot be found by trying them against a replay's start. */
export function newSeed(): number {
  return Number(randomBytes(8).readBigUInt64BE() >> 11n);
}
