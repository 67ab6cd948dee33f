import { InputError, quote, requireWhole } from "../base/errors.ts";
import { normalized } from "../base/unicode.ts";

export const MAX_PLAYERS = 8;
const MAX_NAME = 100;

/** A name without stray spaces, or the controls that would reorder the text around it. */
export function tidyName(name: string): string {
  const plain = name.replace(/[\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "").replace(/[\p{Cc}\s]+/gu, " ");
  return normalized(plain, "NFC").trim();
}

export function isSameName(one: string, other: string): boolean {
  const key = (text: string): string => normalized(tidyName(text), "NFKC").toLowerCase();
  return key(one) === key(other);
}

/** What is wrong with one seat's name, given the names before it. */
export function faultOfName(names: readonly string[], seat: number): InputError | undefined {
  const name = tidyName(names[seat] ?? "");
  if (/^[\p{Default_Ignorable_Code_Point} ]*$/u.test(name)) {
    return new InputError("empty-name", {
      en: `player ${seat + 1} has no name`,
      it: `il giocatore ${seat + 1} non ha un nome`,
    });
  }
  if ([...name].length > MAX_NAME) {
    return new InputError("long-name", {
      en: `the name ${quote(name)} is longer than ${MAX_NAME} characters`,
      it: `il nome ${quote(name)} supera i ${MAX_NAME} caratteri`,
    });
  }
  if (!names.slice(0, seat).some((earlier) => isSameName(earlier, name))) return undefined;
  return new InputError("repeated-name", {
    en: `two players are called ${quote(name)}`,
    it: `due giocatori si chiamano ${quote(name)}`,
  });
}

/** The seats' names, tidied. A bare count names them "P1", "P2" and so on. */
export function namesOf(players: number | readonly string[]): string[] {
  const count = Array.isArray(players) ? players.length : (players as number);
  requireWhole(count, 1, MAX_PLAYERS, { en: "the number of players", it: "il numero di giocatori" });
  if (typeof players === "number") return Array.from({ length: count }, (_, seat) => `P${seat + 1}`);
  return players.map((name, seat) => {
    const fault = faultOfName(players, seat);
    if (fault) throw fault;
    return tidyName(name);
  });
}
