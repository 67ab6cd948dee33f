import { defineStrings } from "../ui/strings.ts";

export const useAppStrings = defineStrings("app", {
  skip: { en: "Skip to the content", it: "Vai al contenuto" },
  games: { en: "Games", it: "Giochi" },
  tanks: { en: "TankWar", it: "TankWar" },
  arena: { en: "Arena", it: "Arena" },
  goose: { en: "Goose", it: "Oca" },
  toDark: { en: "Switch to dark colours", it: "Passa ai colori scuri" },
  toLight: { en: "Switch to light colours", it: "Passa ai colori chiari" },
  cannotSave: {
    en: "This browser is not saving your work: its storage is full or switched off. Export what you want to keep before you leave.",
    it: "Questo browser non sta salvando il tuo lavoro: la memoria è piena o disattivata. Esporta ciò che vuoi tenere prima di uscire.",
  },
  crashed: { en: "This page stopped working", it: "Questa pagina si è bloccata" },
  crashedHelp: {
    en: "Your saved work is safe. Check that the server is running, then reload.",
    it: "Il lavoro salvato è al sicuro. Controlla che il server sia acceso, poi ricarica.",
  },
  reload: { en: "Reload", it: "Ricarica" },
});
