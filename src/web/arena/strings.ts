import { defineStrings } from "../ui/strings.ts";

export const useArenaStrings = defineStrings("arena", {
  arena: { en: "Arena", it: "Arena" },
  fight: { en: "Fight", it: "Combatti" },
  garage: { en: "Garage", it: "Rimessa" },
  ladder: { en: "Ladder", it: "Classifica" },
  lobbies: { en: "Lobbies", it: "Stanze" },
  tournaments: { en: "Tournaments", it: "Tornei" },
  classes: { en: "Classes", it: "Classi" },
  account: { en: "Account", it: "Account" },
  admin: { en: "Admin", it: "Gestione" },
  signIn: { en: "Sign in", it: "Accedi" },
  unseen: { en: "new battles", it: "nuove battaglie" },
  adminsOnly: {
    en: "Only administrators can open this page.",
    it: "Solo gli amministratori possono aprire questa pagina.",
  },
  house: { en: "{{name}} (house)", it: "{{name}} (della casa)" },
  deleted: { en: "(deleted tank)", it: "(carro eliminato)" },
  level: { en: "Level {{level}}", it: "Livello {{level}}" },
});
