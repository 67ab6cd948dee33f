import { defineStrings } from "../ui/strings.ts";

export const useAdminStrings = defineStrings("admin", {
  administration: { en: "Administration", it: "Amministrazione" },
  fields: { en: "Battlefields", it: "Campi" },
  accounts: { en: "Accounts", it: "Account" },
  boards: { en: "Goose boards", it: "Tabelloni" },
});
