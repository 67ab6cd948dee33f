import type { Language, Localized } from "../../base/language.ts";
import { distinctNames } from "../../tanks/battle/narrate.ts";
import { houseTank } from "../../tanks/house/strategies.ts";
import type { Row } from "../database/schema.ts";

/** A tank about to fight: a player's, or the house's. */
export interface Fighter {
  readonly playerId: number | null;
  readonly house: string | null;
  readonly role: Row<"participants">["role"];
  readonly level: number;
  readonly source: string;
}

export function houseFighter(house: string, level: number): Fighter {
  return { playerId: null, house, role: "guest", level, source: houseTank(house).rules };
}

const HOUSE_LABEL: Localized = { en: "(house)", it: "(della casa)" };
const DELETED_TITLE: Localized = { en: "Tank", it: "Carro" };
const DELETED_LABEL: Localized = { en: "(deleted)", it: "(eliminato)" };

/** Names for the tanks of one battle. Those with no player get a label in brackets, which no player's name can hold. */
export function displayNames(
  tanks: readonly { readonly tank_name: string | null; readonly house: string | null }[],
  language: Language,
): string[] {
  const unowned = tanks.filter(({ tank_name }) => tank_name === null);
  const titles = distinctNames(unowned.map(({ house }) => (house ? houseTank(house).title : DELETED_TITLE)[language]));
  return tanks.map(
    ({ tank_name, house }) => tank_name ?? `${titles.shift()} ${(house ? HOUSE_LABEL : DELETED_LABEL)[language]}`,
  );
}
