import { defineStrings } from "../ui/strings.ts";

export const useWorkStrings = defineStrings("work", {
  title: { en: "My work", it: "Il mio lavoro" },
  titleOf: { en: "{{owner}}'s work", it: "Il lavoro di {{owner}}" },
  intro: {
    en: "One file carries your strategies, lessons, fields and boards between school and home.",
    it: "Un solo file porta strategie, lezioni, campi e tabelloni tra scuola e casa.",
  },

  saveTitle: { en: "Take it with you", it: "Portalo con te" },
  saveHelp: {
    en: "A browser can forget what it keeps. A file is yours to keep, or to hand in.",
    it: "Un browser può dimenticare ciò che conserva. Un file resta tuo, e puoi anche consegnarlo.",
  },
  saveAccountHelp: {
    en: "Your account keeps your work. Save a file to go on with it where this server cannot be reached.",
    it: "Il tuo lavoro è nel tuo account. Salva un file per continuarlo dove questo server non si raggiunge.",
  },
  name: { en: "Your name (optional)", it: "Il tuo nome (facoltativo)" },
  save: { en: "Save my work", it: "Salva il mio lavoro" },
  saved: { en: "Look for “{{file}}” among your downloads.", it: "Cerca “{{file}}” tra i tuoi download." },
  inParts: {
    en: "It is too much for one file: keep them all, and open them in this order.",
    it: "È troppo per un solo file: conservali tutti, e aprili in quest'ordine.",
  },
  lacksAccount: {
    en: "The server does not answer, so it holds only what is in this browser, and not the rest of your account.",
    it: "Il server non risponde, quindi contiene solo ciò che è in questo browser, non il resto del tuo account.",
  },

  notYours: { en: "Not yours? Start afresh", it: "Non è tuo? Ricomincia da zero" },
  otherName: {
    en: "All that “{{owner}}” did here goes into this file too. If that is not you, start afresh first.",
    it: "In questo file finisce anche tutto ciò che ha fatto qui “{{owner}}”. Se non sei tu, prima ricomincia da zero.",
  },
  afresh: { en: "Start afresh", it: "Ricomincia da zero" },
  whoseTitle: { en: "Is it all yours?", it: "È tutta roba tua?" },
  fileOf: { en: "This file was saved by “{{owner}}”.", it: "Questo file è stato salvato da “{{owner}}”." },
  hereOf: { en: "The work here belongs to “{{owner}}”.", it: "Il lavoro che c'è qui è di “{{owner}}”." },
  hereUnnamed: { en: "The work here has no name on it.", it: "Il lavoro che c'è qui non ha un nome." },
  saveFirst: {
    en: "Some of it is in no file yet. To start afresh, save it first.",
    it: "Una parte non è ancora in nessun file. Per ricominciare da zero, prima salvalo.",
  },
  afreshHelp: {
    en: "It has been saved to a file. Starting afresh takes it out of this browser.",
    it: "È stato salvato in un file. Ricominciando da zero viene tolto da questo browser.",
  },
  saveHere: { en: "Save the work that is here", it: "Salva il lavoro che c'è qui" },
  afreshWithFile: { en: "Start afresh with this file", it: "Ricomincia da questo file" },
  bothMine: { en: "Both are mine: join them", it: "Sono miei entrambi: uniscili" },

  openTitle: { en: "Bring it back", it: "Riportalo qui" },
  openHelp: {
    en: "What is in the file is added to what is here. Nothing is lost.",
    it: "Ciò che è nel file si aggiunge a ciò che c'è qui. Non si perde nulla.",
  },
  openPupilHelp: {
    en: "What is in the file is added to your class account, where your teacher sees it. Nothing is lost.",
    it: "Ciò che è nel file si aggiunge al tuo account di classe, dove l'insegnante lo vede. Non si perde nulla.",
  },
  open: { en: "Open my work", it: "Apri il mio lavoro" },
  judging: { en: "Playing the lessons again…", it: "Rigioco le lezioni…" },
  nothingNew: { en: "All of it was here already.", it: "C'era già tutto." },
  added_one: { en: "1 strategy added", it: "1 strategia aggiunta" },
  added_other: { en: "{{count}} strategies added", it: "{{count}} strategie aggiunte" },
  continued_one: { en: "1 strategy brought up to date", it: "1 strategia aggiornata" },
  continued_other: { en: "{{count}} strategies brought up to date", it: "{{count}} strategie aggiornate" },
  solved_one: { en: "1 lesson solved", it: "1 lezione risolta" },
  solved_other: { en: "{{count}} lessons solved", it: "{{count}} lezioni risolte" },
  begun_one: { en: "1 lesson has a new text", it: "1 lezione ha un testo nuovo" },
  begun_other: {
    en: "{{count}} lessons have a new text",
    it: "{{count}} lezioni hanno un testo nuovo",
  },
  setAside_one: {
    en: "1 other attempt at a lesson is kept among your strategies",
    it: "1 altro tentativo di una lezione è conservato tra le tue strategie",
  },
  setAside_other: {
    en: "{{count}} other attempts at lessons are kept among your strategies",
    it: "{{count}} altri tentativi delle lezioni sono conservati tra le tue strategie",
  },
  exercises_one: { en: "1 exercise to work on", it: "1 esercizio da svolgere" },
  exercises_other: { en: "{{count}} exercises to work on", it: "{{count}} esercizi da svolgere" },
  fields_one: { en: "1 field added", it: "1 campo aggiunto" },
  fields_other: { en: "{{count}} fields added", it: "{{count}} campi aggiunti" },
  boards_one: { en: "1 goose board added", it: "1 tabellone dell'oca aggiunto" },
  boards_other: { en: "{{count}} goose boards added", it: "{{count}} tabelloni dell'oca aggiunti" },
  toStrategies: { en: "To my strategies", it: "Alle mie strategie" },
  toLessons: { en: "To the lessons", it: "Alle lezioni" },

  linkTitle: { en: "Did somebody share a strategy?", it: "Ti hanno mandato una strategia?" },
  link: { en: "Paste its link, wherever it was made", it: "Incolla il link, ovunque sia stato creato" },
  openLink: { en: "Open the link", it: "Apri il link" },
  sharedTitle: { en: "A shared strategy", it: "Una strategia condivisa" },
  sharedDuel: {
    en: "Against {{opponent}}, on {{field}}, at level {{level}}",
    it: "Contro {{opponent}}, su {{field}}, al livello {{level}}",
  },
  openCopy: { en: "Open a copy", it: "Apri una copia" },
  badLink: { en: "This link does not open", it: "Questo link non si apre" },
  pasteLink: { en: "Paste it instead", it: "Prova a incollarlo" },

  homeTitle: { en: "No Caselle at home?", it: "A casa non hai Caselle?" },
  homeHelp: {
    en: "Both games fit in one file, which opens with a double click and needs no internet.",
    it: "I due giochi stanno in un solo file, che si apre con un doppio clic e non ha bisogno di internet.",
  },
  takeHome: { en: "Take it home", it: "Portalo a casa" },

  safariForgets: {
    en: "This browser erases your work after seven days without a visit.",
    it: "Questo browser cancella il tuo lavoro dopo sette giorni senza visite.",
  },

  offer: { en: "Is this yours?", it: "È roba tua?" },
  offerList: {
    en: "Made on this computer without signing in: {{things}}.",
    it: "Su questo computer, senza accedere, qualcuno ha fatto: {{things}}.",
  },
  moreStrategies_one: { en: "1 more strategy", it: "1 altra strategia" },
  moreStrategies_other: { en: "{{count}} more strategies", it: "altre {{count}} strategie" },
  lessonsHere_one: { en: "1 lesson", it: "1 lezione" },
  lessonsHere_other: { en: "{{count}} lessons", it: "{{count}} lezioni" },
  exercisesHere_one: { en: "1 exercise", it: "1 esercizio" },
  exercisesHere_other: { en: "{{count}} exercises", it: "{{count}} esercizi" },
  fieldsHere_one: { en: "1 field", it: "1 campo" },
  fieldsHere_other: { en: "{{count}} fields", it: "{{count}} campi" },
  boardsHere_one: { en: "1 goose board", it: "1 tabellone dell'oca" },
  boardsHere_other: { en: "{{count}} goose boards", it: "{{count}} tabelloni dell'oca" },
  mine: { en: "Yes, move it to my account", it: "Sì, sposta nel mio account" },
  notMine: { en: "No, leave it", it: "No, lascia qui" },

  use: { en: "Use this strategy", it: "Usa questa strategia" },
  inUse: { en: "Your tank fights with this strategy.", it: "Il tuo carro combatte con questa strategia." },
  inUseEarlier: {
    en: "Your tank fights with version {{version}} until you save.",
    it: "Il tuo carro combatte con la versione {{version}} finché non salvi.",
  },
  toFight: { en: "Go and fight", it: "Vai a combattere" },
});
