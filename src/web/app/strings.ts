import { defineStrings } from "../ui/strings.ts";

export const useAppStrings = defineStrings("app", {
  skip: { en: "Skip to the content", it: "Vai al contenuto" },
  games: { en: "Games", it: "Giochi" },
  tanks: { en: "TankWar", it: "TankWar" },
  workshop: { en: "Workshop", it: "Officina" },
  fight: { en: "Fight", it: "Combatti" },
  league: { en: "League", it: "Campionato" },
  unseen: { en: "new battles", it: "nuove battaglie" },
  classes: { en: "Classes", it: "Classi" },
  admin: { en: "Admin", it: "Gestione" },
  account: { en: "Account", it: "Account" },
  yourAccount: { en: "Your account", it: "Il tuo account" },
  signIn: { en: "Sign in", it: "Accedi" },
  signInOrUp: { en: "Sign in, or make an account", it: "Accedi, o crea un account" },
  card: { en: "Use a class card", it: "Usa una tessera di classe" },
  workOf: { en: "{{owner}}'s work", it: "Lavoro di {{owner}}" },
  takeHome: { en: "Take it home", it: "Portalo a casa" },
  goose: { en: "Goose", it: "Oca" },
  toDark: { en: "Switch to dark colours", it: "Passa ai colori scuri" },
  toLight: { en: "Switch to light colours", it: "Passa ai colori chiari" },
  laterRelease: {
    en: "A newer Caselle keeps work in this browser. This older one leaves it alone, so it cannot save here. Open the newer one, or save to a file:",
    it: "Un Caselle più recente conserva del lavoro in questo browser. Questo, più vecchio, non lo tocca e quindi non può salvare qui. Apri quello nuovo, o salva in un file:",
  },
  cannotSave: {
    en: "This browser is not saving your work: its storage is full or switched off. Save it to a file before you leave:",
    it: "Questo browser non sta salvando il tuo lavoro: la memoria è piena o disattivata. Salvalo in un file prima di uscire:",
  },
  crashed: { en: "This page stopped working", it: "Questa pagina si è bloccata" },
  crashedHelp: {
    en: "Your saved work is safe. Reload to go on.",
    it: "Il lavoro salvato è al sicuro. Ricarica per continuare.",
  },
  away: { en: "This page needs the server", it: "Questa pagina ha bisogno del server" },
  awayHelp: {
    en: "The server does not answer. Your work is safe, and this page will open by itself once it is back.",
    it: "Il server non risponde. Il tuo lavoro è al sicuro, e la pagina si aprirà da sola appena torna.",
  },
  lessons: { en: "Lessons", it: "Lezioni" },
  work: { en: "My work", it: "Il mio lavoro" },
  reload: { en: "Reload", it: "Ricarica" },
});
