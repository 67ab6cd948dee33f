import type { Localized } from "../../base/language.ts";

export interface HouseTank {
  readonly title: Localized;
  readonly summary: Localized;
  readonly rules: string;
  /** Comments, by the number of the rule that each stands above. */
  readonly notes?: Readonly<Record<number, Localized>>;
  /** By the names that `rules` gives its modes. */
  readonly italianModes?: Readonly<Record<string, string>>;
}

/** Weakest first, as measured by a league on `open` at level 1. A test holds them to it. */
export const DRY_TANKS: Readonly<Record<string, HouseTank>> = {
  recruit: {
    title: { en: "Recruit", it: "Recluta" },
    summary: {
      en: "Marches up and down, and shoots only point-blank.",
      it: "Marcia avanti e indietro, e spara solo a bruciapelo.",
    },
    rules: `
      if enemy in line of fire and obstacle ahead then shoot
      if obstacle ahead then turn back
      otherwise step forward`,
  },
  wanderer: {
    title: { en: "Wanderer", it: "Vagabondo" },
    summary: {
      en: "Goes straight on, and bears right at every obstacle.",
      it: "Tira dritto, e a ogni ostacolo svolta a destra.",
    },
    rules: `
      if enemy in line of fire then shoot
      if obstacle ahead then move right
      otherwise move forward`,
  },
  patroller: {
    title: { en: "Patroller", it: "Pattugliatore" },
    summary: { en: "Walks its round, with an eye on both flanks.", it: "Fa la ronda, tenendo d'occhio i fianchi." },
    rules: `
      if enemy in line of fire then shoot
      if enemy seen right within 3 then turn right
      if enemy seen left within 3 then turn left
      if not obstacle ahead then move forward
      if not obstacle left then move left
      otherwise move right`,
  },
  hunter: {
    title: { en: "Hunter", it: "Cacciatore" },
    summary: { en: "Heads straight for the enemy.", it: "Punta dritto al nemico." },
    rules: `
      if enemy in line of fire then shoot
      if enemy ahead and not obstacle ahead then move forward
      if enemy right and not obstacle right then move right
      if enemy left and not obstacle left then move left
      if not obstacle behind then move back
      otherwise move right`,
  },
  sapper: {
    title: { en: "Sapper", it: "Guastatore" },
    summary: { en: "Mines every square that it crosses.", it: "Mina ogni casella che attraversa." },
    rules: `
      if enemy in line of fire then shoot
      if have bombs and not on own bomb then drop bomb
      if obstacle ahead then move right
      if enemy ahead then move forward
      if enemy left then move left
      otherwise move right`,
  },
  sentry: {
    title: { en: "Sentry", it: "Sentinella" },
    summary: {
      en: "A camper: stays put, swivels, and gets the first shot.",
      it: "Resta appostata, ruota su se stessa e spara per prima.",
    },
    rules: `
      if enemy in line of fire then shoot
      if enemy seen right then turn right
      if enemy seen left then turn left
      if enemy seen behind then turn back
      if enemy ahead then wait
      otherwise turn right`,
  },
  dodger: {
    title: { en: "Dodger", it: "Schivatore" },
    summary: {
      en: "Slips out of a losing exchange, and leaves bombs behind.",
      it: "Si sottrae agli scontri persi e semina bombe.",
    },
    rules: `
      if enemy aiming at me and (my life < enemy life or was hit) and not obstacle left then step left
      if enemy in line of fire then shoot
      if enemy seen right within 4 then turn right
      if enemy seen left within 4 then turn left
      if enemy facing me and enemy distance <= 2 and my bombs > 5 and not on own bomb then drop bomb
      if on own bomb and not obstacle behind then reverse
      if turn < 3 and not facing north then move north
      if enemy ahead and not obstacle ahead within 2 then move forward
      if obstacle right then step left
      otherwise step right`,
  },
  marshal: {
    title: { en: "Marshal", it: "Maresciallo" },
    summary: {
      en: "Gains ground, then lets the enemy come to it.",
      it: "Guadagna terreno, poi lascia che sia il nemico a venire.",
    },
    rules: `
      if enemy in line of fire then shoot
      if enemy seen left then turn left
      if enemy seen ahead then wait
      if enemy behind then turn back
      if enemy ahead and enemy distance <= 4 then wait
      if not obstacle right then step right
      if have bombs and not on own bomb then drop bomb
      if turn < 9 and not obstacle ahead then step forward
      otherwise turn right`,
  },
};
