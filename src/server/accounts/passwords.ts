import { hash, verify } from "@node-rs/argon2";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../../api/limits.ts";
import { randomCode } from "../codes.ts";
import type { PlayerWrite } from "../players/players.ts";
import { endSessions } from "../players/sessions.ts";
import { Refusal } from "../refusal.ts";
import { forgiveWrongPasswords } from "./throttles.ts";

/** Argon2id, which is the library's default, at 19 MiB and two passes. Tests lower it; no option does. */
export const HASH_COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** One keyboard sends è as one character, and another as two. */
const normalized = (password: string): string => password.normalize("NFKC");

export function hashPassword(password: string): Promise<string> {
  const key = "password";
  if ([...password.normalize("NFC")].length < MIN_PASSWORD_LENGTH) {
    const text = {
      en: `a password needs at least ${MIN_PASSWORD_LENGTH} characters`,
      it: `la password deve avere almeno ${MIN_PASSWORD_LENGTH} caratteri`,
    };
    throw new Refusal(400, "short-password", text, { key });
  }
  if (password.length > MAX_PASSWORD_LENGTH) {
    const text = {
      en: `a password has at most ${MAX_PASSWORD_LENGTH} characters`,
      it: `la password può avere al massimo ${MAX_PASSWORD_LENGTH} caratteri`,
    };
    throw new Refusal(400, "wrong-value", text, { key });
  }
  return hash(normalized(password), HASH_COST);
}

/** In place of a hash, for a pupil, who signs in by card. */
export const NO_PASSWORD = "";

export async function matchesPassword(passwordHash: string, password: string): Promise<boolean> {
  return passwordHash !== NO_PASSWORD && verify(passwordHash, normalized(password));
}

/** Easy to read out and to type on a phone. */
export function randomPassword(): string {
  return [randomCode(4), randomCode(4), randomCode(4)].join("-").toLowerCase();
}

/** Ends the player's sessions, except the one with the token `keep`. */
export async function setPassword(
  write: PlayerWrite,
  passwordHash: string,
  cause: "password-changed" | "password-reset",
  keep?: string,
): Promise<void> {
  const { db, player } = write;
  await db.updateTable("players").set({ password_hash: passwordHash }).where("id", "=", player.id).execute();
  await endSessions(write, player.id, cause, keep);
  await forgiveWrongPasswords(db, player.name_key);
}
