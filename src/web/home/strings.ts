import { defineStrings } from "../ui/strings.ts";

export const useHomeStrings = defineStrings("home", {
  title: { en: "Two games, square by square", it: "Due giochi, casella per casella" },
  lead: {
    en: "One is all wits and the other all luck. Both tell you exactly why you won.",
    it: "Uno è tutto ingegno, l'altro tutta fortuna. Entrambi ti dicono esattamente perché hai vinto.",
  },
  card: { en: "Got a class card?", it: "Hai una tessera di classe?" },
  takeHome: { en: "Take it home", it: "Portalo a casa" },
  takeHomeHelp: {
    en: ": both games in one file, with no internet.",
    it: ": i due giochi in un solo file, senza internet.",
  },
  work: { en: "My work", it: "Il mio lavoro" },
  workHelp: { en: ": save it to a file, or bring it back.", it: ": salvalo in un file, o riportalo qui." },
  tournament: { en: "Class tournament", it: "Torneo di classe" },
  cupHelp: { en: ": from your pupils' files, with no accounts.", it: ": dai file degli alunni, senza account." },
  tanks: { en: "TankWar", it: "TankWar" },
  tanksText: {
    en: "Give a tank a few if-then rules and watch it fight. Every change is scored at once, from every possible start.",
    it: "Dai a un carro qualche regola se-allora e guardalo combattere. Ogni modifica è valutata subito, da ogni partenza possibile.",
  },
  tanksPicture: { en: "Four tanks in a battle", it: "Quattro carri in battaglia" },
  workshop: { en: "Open the workshop", it: "Apri l'officina" },
  leaders: { en: "The league:", it: "Il campionato:" },
  noLeaders: { en: "The league's first place is free.", it: "Il primo posto del campionato è libero." },
  lessons: { en: "Take the lessons", it: "Segui le lezioni" },
  fight: { en: "Fight others", it: "Sfida gli altri" },
  goose: { en: "The Game of the Goose", it: "Il Gioco dell'Oca" },
  gooseText: {
    en: "The classic race for 2 to 8 players, and four more with a moral: haste and greed both have a price.",
    it: "La corsa classica per 2-8 giocatori, e altre quattro con una morale: la fretta e l'avidità si pagano entrambe.",
  },
  goosePicture: { en: "The spiral board of the goose game", it: "Il tabellone a spirale del Gioco dell'Oca" },
  play: { en: "Play a game", it: "Gioca una partita" },
  design: { en: "Design a board", it: "Crea un tabellone" },
});
