import { defineStrings } from "../ui/strings.ts";

export const useArenaStrings = defineStrings("arena", {
  fight: { en: "Fight", it: "Combatti" },
  ladder: { en: "Ladder", it: "Scala" },
  lobbies: { en: "Lobbies", it: "Stanze" },
  tournaments: { en: "Tournaments", it: "Tornei" },
  ladderHelp: { en: "How far each tank has come.", it: "Fin dove è arrivato ogni carro." },
  lobbiesHelp: { en: "One battle with friends, by a code.", it: "Una battaglia tra amici, con un codice." },
  tournamentsHelp: { en: "Everybody against everybody.", it: "Tutti contro tutti." },
  adminsOnly: {
    en: "Only administrators can open this page.",
    it: "Solo gli amministratori possono aprire questa pagina.",
  },
  house: { en: "{{name}} (house)", it: "{{name}} (della casa)" },
  deleted: { en: "(deleted tank)", it: "(carro eliminato)" },
  level: { en: "Level {{level}}", it: "Livello {{level}}" },
});
