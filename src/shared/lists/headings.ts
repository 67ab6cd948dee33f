// The only words that the reader knows. They settle what shape alone cannot, and a list can do without them.
import { wordsIn } from "./shapes.ts";

const PUPIL = /^(?:alunn[oaie]|student(?:essa|[eis])?|pupils?|alliev[oaie]|nomi)$/;
const NAME = /^(?:(?:first|last|given|family|full|sur|fore)?names?|nome|cognom[ei]|nominativ[oi])$/;
const FILLER = /^(?:first|last|given|family|full|legal|preferred|e|and|of|s|a|del(?:lo?)?)$/;
/** The same two roots, as other languages build on them: Nachname, Prénom, Nombre. */
const NAME_ABROAD = /^(?:\p{L}{3,}na(?:me|am|[mv]n)|(?:pr[eé])?n(?:om(?:bre)?s?|ume))$/u;
const TITLE =
  /^(?:classe?|elenco|list of|register|registro|docente|insegnante|teacher|prof|liceo|istituto|school|scuola \S+ \S+)\b/i;

/** `pupil` may be a surname too, as Alunni, Allievi and Nomi are. `abroad` may head something else, as Username does. */
export type Heading = "name" | "pupil" | "abroad";

export function headingIn(cell = ""): Heading | undefined {
  const words = wordsIn(cell.toLowerCase()).flatMap((word) => word.split(/['’-]/));
  const telling = words.filter((word) => !FILLER.test(word));
  if (telling.length === 0) return undefined;
  if (telling.every((word) => PUPIL.test(word))) return "pupil";
  if (telling.every((word) => PUPIL.test(word) || NAME.test(word))) return "name";
  return telling.every((word) => NAME.test(word) || NAME_ABROAD.test(word)) ? "abroad" : undefined;
}

/** For a row of headings that has lost its columns: "N. Cognome Nome Data di nascita". */
export function mentionsNames(text: string): boolean {
  return wordsIn(text).some((word) => (headingIn(word) ?? "pupil") !== "pupil");
}

export const startsLikeTitle = (text: string): boolean => TITLE.test(text);
