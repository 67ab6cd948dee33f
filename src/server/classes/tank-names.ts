import { randomInt } from "node:crypto";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import type { Queries } from "../database/schema.ts";
import { freeNames } from "../players/players.ts";

/** Nothing that a child could be teased with. */
const WORDS: Readonly<Record<Language, readonly string[]>> = {
  en: `Badger Bison Comet Condor Coral Cricket Dolphin Dragon Eagle Ember Falcon Gazelle Glacier Griffin Heron Ibex
    Jaguar Kestrel Koala Leopard Lynx Maple Marmot Meteor Narwhal Nebula Orca Otter Panda Panther Phoenix Puma Quartz
    Raven Robin Saturn Thunder Tiger Tornado Toucan`.split(/\s+/),
  it: `Airone Aquila Bisonte Castoro Colibrì Cometa Condor Corallo Delfino Drago Falco Fenice Fulmine Gazzella Ghepardo
    Giaguaro Grifone Koala Leopardo Lince Lontra Lupo Meteora Narvalo Nebulosa Nettuno Orca Panda Pantera Pegaso Puma
    Quarzo Rondine Saturno Stambecco Tigre Tornado Tucano Tuono Vulcano`.split(/\s+/),
};

/** Free names such as "Otter 42". Each word is new to the class for as long as there are words left. */
export async function freshTankNames(
  db: Queries,
  count: number,
  classmates: readonly string[],
  language: Language,
): Promise<string[]> {
  const names: string[] = [];
  for (let highest = 99; names.length < count; highest *= 2) {
    const known = [...classmates, ...names];
    const unused = WORDS[language].filter((word) => !known.some((name) => name.startsWith(`${word} `)));
    const drawn = Array.from({ length: count - names.length }, () => {
      const [word = at(WORDS[language], randomInt(WORDS[language].length))] = unused.splice(
        randomInt(unused.length || 1),
        1,
      );
      return `${word} ${randomInt(10, highest)}`;
    });
    names.push(...(await freeNames(db, [...new Set(drawn)])).filter((name) => !names.includes(name)));
  }
  return names;
}
