// The only words that the reader knows. They are trusted before shape, and a list can do without them.
import { wordsIn } from "./shapes.ts";

const PUPIL = /^(?:alunn[oaie]|student(?:essa|[eis])?|pupils?|alliev[oaie]|nomi)$/;
const FILLER = /^(?:legal|preferred|e|and|of|s|a|de|del(?:lo?)?|\d)$/;
const TITLE =
  /^(?:classe?|elenco|list of|register|registro|docente|insegnante|teacher|prof|liceo|istituto|school|scuola \S+ \S+)\b/i;

/** Without their spaces, so that "First name", `first_name` and `firstName` are one. */
const HEADINGS = {
  family: /^(?:(?:last|family|sur|long|nach|familien|zu)names?|cognom[ei]|nom(?:famille)?|apellidos?|achternaam)$/,
  given: /^(?:(?:first|given|fore|vor)names?|nome|pr[eé]noms?|nombres?|voornaam)$/,
  name: /^(?:(?:full|display)?names?|nominativ[oi]|nomecompleto|(?:(?:first|last|sur|fore|vor|nach)?name|(?:cog|pré)?nome?){2}|(?:firstlast|lastfirst)name)$/,
} as const;

/** A `name` may be whole or a part. `pupil` may be a surname too, as Alunni, Allievi and Nomi are. */
export type Heading = keyof typeof HEADINGS | "pupil";

export function headingIn(cell = ""): Heading | undefined {
  const words = wordsIn(cell.toLowerCase()).flatMap((word) => word.split(/['’-]/));
  const telling = words.filter((word) => !FILLER.test(word));
  const joined = telling.filter((word) => !PUPIL.test(word)).join("");
  if (joined === "") return telling.length > 0 ? "pupil" : undefined;
  return (["family", "given", "name"] as const).find((heading) => HEADINGS[heading].test(joined));
}

/** For a row of headings that has lost its columns: "N. Cognome Nome Data di nascita". */
export function mentionsNames(text: string): boolean {
  return wordsIn(text).some((word) => (headingIn(word) ?? "pupil") !== "pupil");
}

export const startsLikeTitle = (text: string): boolean => TITLE.test(text);

const PUPILS_ROLE =
  /^(?:student(?:essa|e|in)?|pupil|learner|attendee|member|membro|partecipante|alunn[oa]|alliev[oa]|schüler(?:in)?|élève)$/i;
const OTHER_ROLE =
  /^(?:(?:co-?|editing ?|non-editing )?(?:teacher|organi[sz]er|organizzatore)|ta|instructor|owner|staff|aide|proctor|observer|admin(?:istrator)?|guardian|parent|relative|docente|insegnante|proprietario|genitore|tutore?|lehrer(?:in)?|lehrkraft|eltern|enseignante?)$/i;

export const isRoleHeading = (cell = ""): boolean =>
  /^(?:(?:user|course) ?)?(?:r[oô]les?|ruolo|rolle|rol)$/i.test(cell);

/** What a cell of a column of roles says. Teams may make everybody a presenter, so that says nothing. */
export function roleIn(cell = ""): "pupil" | "other" | "either" | undefined {
  if (PUPILS_ROLE.test(cell)) return "pupil";
  return OTHER_ROLE.test(cell) ? "other" : /^(?:presenter|relatore)$/i.test(cell) ? "either" : undefined;
}

/** Canvas adds one to every gradebook. */
export const isTestStudent = (name: string): boolean =>
  /^(?:student,? test|test,? student|studente (?:di )?prova|prova,? studente(?: di)?)$/i.test(name);
