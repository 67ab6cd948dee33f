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
  name: /^(?:(?:full|display|real)?names?|nominativ[oi]|nomecompleto|(?:(?:first|last|sur|fore|vor|nach)?name|(?:cog|pré)?nome?){2}|(?:firstlast|lastfirst)name)$/,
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

/** Words that a cell may hold among others, as in "Non-editing teacher" or "Schüler/in". The first that fits counts. */
const ROLES = {
  other:
    /^(?:(?:editing)?teacher|organi[sz]er|organizzatore|ta|instructor|owner|manager|staff|aide|proctor|observer|(?:kurs)?admin(?:istrator)?|guardian|parent|mother|father|relative|docent[ei]|insegnant[ei]|profes+(?:or[ei]?|eur)|proprietario|genitor[ei]|madre|padre|tutore?|tutrice|lehrer(?:in)?|lehrkraft|eltern|enseignante?)s?$/,
  pupil:
    /^(?:student(?:essa|e|in)?|estudiante|pupil|learner|attendee|member|(?:kurs)?mitglied|membro|partecipante|alu[mn]n[oa]|alliev[oa]|schüler(?:in)?|élève)s?$/,
  // Teams may make everybody a presenter.
  either: /^(?:presenter|relatore|guest|ospite|rappresentante|capoclasse)$/,
} as const;

export const isRoleHeading = (cell = ""): boolean =>
  /^(?:(?:user|course|member) ?)?(?:r[oô]les?|ruol[oi]|rollen?|rol)$/i.test(cell);

export function roleIn(cell = ""): keyof typeof ROLES | undefined {
  const words = wordsIn(cell.normalize("NFKC").toLowerCase().replace("enrollment", "")).flatMap((word) =>
    word.split("-"),
  );
  return (["other", "pupil", "either"] as const).find((role) => words.some((word) => ROLES[role].test(word)));
}

/** Canvas and others add one to every gradebook. */
export const isTestStudent = (name: string): boolean =>
  /^(?:studente?,? (?:di )?(?:test|demo|prova)|(?:test|demo|prova),? studente?(?: di)?)$/i.test(name);
