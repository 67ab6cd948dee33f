import { defineStrings } from "../../ui/strings.ts";

export const useLessonStrings = defineStrings("lessons", {
  title: { en: "Lessons", it: "Lezioni" },
  intro: {
    en: "Each gives you a tank that nearly works. Mend it, and it is judged at once, from every possible start.",
    it: "Ognuna ti dà un carro che quasi funziona. Sistemalo, e viene giudicato subito, da ogni partenza possibile.",
  },
  progress: { en: "{{solved}} of {{count}} solved", it: "Risolte: {{solved}} su {{count}}" },
  lesson: { en: "Lesson {{number}}", it: "Lezione {{number}}" },
  solved: { en: "Solved", it: "Risolta" },
  solvedNow: { en: "Solved!", it: "Risolta!" },
  you: { en: "Your tank", it: "Il tuo carro" },
  goal: { en: "Goal", it: "Obiettivo" },
  destroyAll: { en: "Destroy the enemy from every start.", it: "Distruggi il nemico da ogni partenza." },
  destroySome: {
    en: "Destroy the enemy from {{percent}}% of the starts.",
    it: "Distruggi il nemico da {{percent}} partenze su 100.",
  },
  winAll: { en: "Win from every start.", it: "Vinci da ogni partenza." },
  winSome: { en: "Win from {{percent}}% of the starts.", it: "Vinci da {{percent}} partenze su 100." },
  mostRules: { en: "Use at most {{count}} rules.", it: "Usa al massimo {{count}} regole." },
  tally: {
    en: "{{achieved, number}} of {{battles, number}} starts ({{share}})",
    it: "{{achieved, number}} partenze su {{battles, number}} ({{share}})",
  },
  unreadable: { en: "Mend the error in the text first.", it: "Prima correggi l'errore nel testo." },
  "too-many-rules": { en: "That is too many rules for this lesson.", it: "Per questa lezione le regole sono troppe." },
  chance: {
    en: "Lessons are judged exactly, so they do not allow chance.",
    it: "Le lezioni si giudicano in modo esatto, quindi la probabilità non è ammessa.",
  },
  "other-words": { en: "That uses a word that is not allowed here.", it: "C'è una parola che qui non è ammessa." },
  unhitAll: { en: "Never be hit, from any start.", it: "Non farti mai colpire, da nessuna partenza." },
  unhitSome: {
    en: "Never be hit, from {{percent}}% of the starts.",
    it: "Non farti mai colpire, da {{percent}} partenze su 100.",
  },
  watchFailure: { en: "Watch one that fails", it: "Guardane una che va male" },
  watchSuccess: { en: "Watch one that works", it: "Guardane una che va bene" },
  hint: { en: "Hint", it: "Suggerimento" },
  reset: { en: "Start again", it: "Ricomincia" },
  next: { en: "Next lesson", it: "Prossima lezione" },
  toWorkshop: { en: "On to the workshop", it: "Passa all'officina" },
});
