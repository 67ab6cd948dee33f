import { randomInt } from "node:crypto";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import type { Queries } from "../database/schema.ts";
import { isNameTaken } from "../players/players.ts";

/** Nothing that a child could be teased with. */
const WORDS: Readonly<Record<Language, readonly string[]>> = {
  en: `Badger Bison Comet Condor Coral Cricket Dolphin Dragon Eagle Ember Falcon Gazelle Glacier Griffin Heron Ibex
    Jaguar Kestrel Koala Leopard Lynx Maple Marmot Meteor Narwhal Nebula Orca Otter Panda Panther Phoenix Puma Quartz
    Raven Robin Saturn Thunder Tiger Tornado Toucan`.split(/\s+/),
  it: `Airone Aquila Bisonte Castoro Colibrì Cometa Condor Corallo Delfino Drago Falco Fenice Fulmine Gazzella Ghepardo
    Giaguaro Grifone Koala Leopardo Lince Lontra Lupo Meteora Narvalo Nebulosa Nettuno Orca Panda Pantera Pegaso Puma
    Quarzo Rondine Saturno Stambecco Tigre Tornado Tucano Tuono Vulcano`.split(/\s+/),
};

/** A free name such as "Otter 42". Its word is new to the class for as long as there are words left. */
export async function freshTankName(db: Queries, classmates: readonly string[], language: Language): Promise<string> {
  const unused = WORDS[language].filter((word) => !classmates.some((name) => name.startsWith(`${word} `)));
  const words = unused.length > 0 ? unused : WORDS[language];
  for (let highest = 99; ; highest *= 2) {
    const name = `${at(words, randomInt(words.length))} ${randomInt(10, highest)}`;
    if (!(await isNameTaken(db, name))) return name;
  }
}
