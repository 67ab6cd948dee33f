import { MAX_NAME_LENGTH } from "../../api/limits.ts";
import { quote } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import { Refusal } from "../refusal.ts";

/** Brackets are left out on purpose: they mark house tanks and deleted ones. */
const NOT_ALLOWED = /[^\p{L}\p{M}\p{N} _.'-]|\p{Default_Ignorable_Code_Point}/u;

function tidy(typed: string): string {
  return typed.replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim().normalize("NFC");
}

/** The same for every way of writing one name: any letter case, any Unicode form, stray spaces. */
export function nameKey(typed: string): string {
  // Going through capitals folds ß with ss. A final sigma would keep a search from matching inside a word.
  return tidy(typed.normalize("NFKC")).toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ").normalize("NFKC");
}

/** A name as it will be stored. */
export function requireName(typed: string, key = "name"): string {
  const name = tidy(typed);
  const fault = faultOf(name);
  if (fault) throw new Refusal(400, "bad-name", fault, { key });
  return name;
}

function faultOf(name: string): Localized | undefined {
  if ([...name].length > MAX_NAME_LENGTH) {
    return {
      en: `a name has at most ${MAX_NAME_LENGTH} characters`,
      it: `un nome può avere al massimo ${MAX_NAME_LENGTH} caratteri`,
    };
  }
  const stranger = NOT_ALLOWED.exec(name)?.[0];
  if (stranger !== undefined) {
    return {
      en: `a name cannot hold ${quote(stranger)}: use letters, digits, spaces and - _ . '`,
      it: `un nome non può contenere ${quote(stranger)}: usa lettere, cifre, spazi e - _ . '`,
    };
  }
  // This also rules out "." and "..", which a URL cannot carry.
  if (/[\p{L}\p{N}]/u.test(name)) return undefined;
  return { en: "a name needs a letter or a digit", it: "un nome deve avere almeno una lettera o una cifra" };
}

export function nameTaken(name: string, key = "name"): Refusal {
  const text = { en: `the name ${quote(name)} is taken`, it: `il nome ${quote(name)} è già in uso` };
  return new Refusal(409, "name-taken", text, { key });
}
