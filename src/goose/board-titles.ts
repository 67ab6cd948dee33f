import { at } from "../base/errors.ts";
import type { Language, Localized } from "../base/language.ts";

/** The built-in boards, by the name in their files. */
const TITLES = new Map<string, Localized>([
  ["Meadow", { en: "Meadow", it: "Il prato" }],
  ["Family", { en: "Family", it: "In famiglia" }],
  ["Gioco dell'Oca", { en: "Italian", it: "Tradizionale" }],
  ["Old Dutch", { en: "Old Dutch", it: "Antica Olanda" }],
  ["Snakes and Ladders", { en: "Snakes and Ladders", it: "Scale e serpenti" }],
  ["", { en: "My board", it: "Il mio tabellone" }],
]);

export function boardTitle({ name = "" }: { readonly name?: string }, language: Language): string {
  return TITLES.get(name)?.[language] ?? name;
}

const ANIMALS: readonly Localized[] = [
  { en: "Heron", it: "dell'airone" },
  { en: "Fox", it: "della volpe" },
  { en: "Otter", it: "della lontra" },
  { en: "Owl", it: "del gufo" },
  { en: "Badger", it: "del tasso" },
  { en: "Hare", it: "della lepre" },
  { en: "Swan", it: "del cigno" },
  { en: "Magpie", it: "della gazza" },
  { en: "Frog", it: "della rana" },
  { en: "Hedgehog", it: "del riccio" },
  { en: "Wolf", it: "del lupo" },
];

const PLACES: readonly Localized[] = [
  { en: "Marsh", it: "La palude" },
  { en: "Wood", it: "Il bosco" },
  { en: "Hill", it: "La collina" },
  { en: "Mill", it: "Il mulino" },
  { en: "Pond", it: "Lo stagno" },
  { en: "Valley", it: "La valle" },
  { en: "Island", it: "L'isola" },
  { en: "Orchard", it: "Il frutteto" },
  { en: "Ford", it: "Il guado" },
  { en: "Lane", it: "Il sentiero" },
];

/** A name for a board that has none. The lists' lengths share no factor, so 110 numbers in a row get 110 names. */
export function inventedName(number: number): Localized {
  const [animal, place] = [at(ANIMALS, number % ANIMALS.length), at(PLACES, number % PLACES.length)];
  return { en: `${animal.en} ${place.en}`, it: `${place.it} ${animal.it}` };
}
