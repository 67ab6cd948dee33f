import type { Language } from "../../base/language.ts";
import { type Cell, printSheet } from "../../shared/csv.ts";
import { pointsOf } from "../../tanks/duel/duel.ts";
import type { Placing } from "./results.ts";

/** In English, the headings are those of `standings.csv`. */
const COLUMNS: readonly { readonly en: string; readonly it: string; readonly of: (placing: Placing) => Cell }[] = [
  { en: "place", it: "Posto", of: ({ rank }) => rank },
  { en: "name", it: "Carro", of: ({ name }) => name },
  { en: "real_name", it: "Nome vero", of: ({ realName }) => realName },
  { en: "wins", it: "Vinte", of: ({ wins }) => wins },
  { en: "draws", it: "Pari", of: ({ draws }) => draws },
  { en: "losses", it: "Perse", of: ({ losses }) => losses },
  { en: "points", it: "Punti", of: pointsOf },
  { en: "class", it: "Classe", of: ({ className }) => className },
];

export function standingsSheet(placings: readonly Placing[], language: Language): string {
  const columns = COLUMNS.filter(({ of }) => placings.some((placing) => of(placing) !== undefined));
  const rows = placings.map((placing) => columns.map(({ of }) => of(placing)));
  return printSheet([columns.map((column) => column[language]), ...rows], language);
}
