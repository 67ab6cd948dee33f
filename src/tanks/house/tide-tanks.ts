import type { HouseTank } from "./dry-tanks.ts";

/** Each beats the one before over the fields with a tide. A test holds them to it. */
export const TIDE_TANKS: Readonly<Record<string, HouseTank>> = {
  wader: {
    title: { en: "Wader", it: "Trampoliere" },
    summary: {
      en: "Strolls along the shore, and moves up only when the water comes.",
      it: "Passeggia lungo la riva, e sale solo quando arriva l'acqua.",
    },
    rules: `
      if enemy in line of fire then shoot
      if in water or water ahead then climb
      if obstacle ahead or enemy ahead and enemy distance <= 5 then turn right
      otherwise step forward`,
    notes: {
      2: { en: "Wet feet, or about to be: one step up.", it: "Con i piedi a mollo, o quasi: un passo in su." },
      3: { en: "Turn away from walls, and from trouble.", it: "Gira al largo dai muri, e dai guai." },
    },
  },
  lookout: {
    title: { en: "Lookout", it: "Vedetta" },
    summary: { en: "Runs to the top, and spins like a lighthouse.", it: "Corre in cima, e gira come un faro." },
    rules: `
      if enemy in line of fire then shoot
      if not on high ground then climb
      otherwise turn right`,
    notes: {
      2: { en: "Whoever is up first can wait for the other.", it: "Chi arriva su per primo può aspettare l'altro." },
    },
  },
  smuggler: {
    title: { en: "Smuggler", it: "Contrabbandiere" },
    summary: {
      en: "When you come close, it drops a bomb and runs uphill.",
      it: "Se ti avvicini, lascia una bomba e scappa in salita.",
    },
    rules: `
      if enemy in line of fire then shoot
      if enemy seen right then turn right
      if enemy seen left then turn left
      if enemy seen behind then turn back
      if mode run then climb and switch to start
      if enemy distance <= 4 and have bombs and not on own bomb and not in water then drop bomb and switch to run
      otherwise climb`,
    italianModes: { run: "fuga" },
    notes: {
      2: { en: "Face whoever comes into sight.", it: "Si gira verso chi compare." },
      5: {
        en: "After a bomb, get off it and leave it in the way.",
        it: "Dopo una bomba si sposta, e la lascia sulla strada.",
      },
    },
  },
  admiral: {
    title: { en: "Admiral", it: "Ammiraglio" },
    summary: {
      en: "Never climbs into your gun: it backs off, circles, and comes up from another side.",
      it: "Non sale mai davanti al tuo cannone: si ritira, fa il giro e arriva da un altro lato.",
    },
    rules: `
      if enemy in line of fire then shoot
      if mode start and uphill ahead and not enemy seen ahead then step forward
      if uphill left and enemy distance > 4 then step left
      if enemy aiming at me then step back and switch to circle
      if uphill right then step right and switch to start
      if enemy left then turn left
      if water right and not enemy in water then step left
      if mode circle then step right
      if enemy right then turn right
      if enemy distance <= 4 and not in water then wait
      otherwise climb`,
    italianModes: { circle: "giro" },
    notes: {
      2: { en: "Race for the top while the way is clear.", it: "Corre in cima finché la strada è libera." },
      4: {
        en: "Under fire, break off and circle until there is a way up on the right.",
        it: "Sotto tiro si ritira, e gira in tondo finché trova una salita a destra.",
      },
      6: {
        en: "Keep the gun on the enemy, and the flank out of the water.",
        it: "Tiene il cannone sul nemico, e il fianco lontano dall'acqua.",
      },
      10: {
        en: "Close by, let the tide make the enemy move first.",
        it: "Da vicino, lascia che la marea costringa il nemico a muoversi.",
      },
    },
  },
};
