import { defineStrings } from "../../ui/strings.ts";

export const useProjectorStrings = defineStrings("projector", {
  exit: { en: "Leave the projector", it: "Esci dal proiettore" },
  fullScreen: { en: "Full screen", it: "Schermo intero" },
  final: { en: "The final", it: "La finale" },
  versus: { en: "against", it: "contro" },
  finalHelp: {
    en: "One of the battles between the top two. All the battles count for the podium.",
    it: "Una delle battaglie tra i primi due. Per il podio contano tutte.",
  },
  toPodium: { en: "Skip to the podium", it: "Vai al podio" },
  again: { en: "Watch the final again", it: "Rivedi la finale" },
  podium: { en: "Podium", it: "Podio" },
  champion: { en: "{{name}} wins the tournament", it: "{{name}} vince il torneo" },
  tie: { en: "A tie for first place", it: "Primo posto a pari merito" },
  exact: {
    en: "Exact result of {{total, number}} battles",
    it: "Risultato esatto di {{total, number}} battaglie",
  },
  sampled: {
    en: "Result of {{total, number}} battles, partly a sample",
    it: "Risultato di {{total, number}} battaglie, in parte a campione",
  },
});
