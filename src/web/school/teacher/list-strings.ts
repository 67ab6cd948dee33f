import { defineStrings } from "../../ui/strings.ts";

export const useListStrings = defineStrings("class-list", {
  list: { en: "The list of names", it: "L'elenco dei nomi" },
  listHelp: {
    en: "One pupil a line, or paste the list as it is from a spreadsheet, a PDF or a mail.",
    it: "Un alunno per riga, oppure incolla l'elenco così com'è da un foglio di calcolo, un PDF o una mail.",
  },
  openList: { en: "Open an Excel or CSV file", it: "Apri un file Excel o CSV" },
  sheet: { en: "Sheet", it: "Foglio" },
  preview: { en: "Preview", it: "Anteprima" },
  previewHelp: {
    en: "Nothing is created until you confirm. Only ticked rows become pupils, and you can type over any name.",
    it: "Finché non confermi non viene creato nulla. Diventano alunni solo le righe spuntate, e puoi correggere ogni nome.",
  },
  nameColumns: { en: "Which columns make the name?", it: "Quali colonne formano il nome?" },
  isPupil: { en: "Enrol {{name}}", it: "Iscrivi {{name}}" },
  nameInRow: { en: "Name in row {{number}}", it: "Nome nella riga {{number}}" },
  doubtful: { en: "check", it: "controlla" },
  namesake: { en: "same name", it: "omonimo" },
  enrolled: { en: "in the class", it: "già in classe" },
  tooLong: { en: "too long", it: "troppo lungo" },
  tooMany: { en: "A class has at most {{most}} pupils.", it: "Una classe può avere al massimo {{most}} alunni." },
  create_one: { en: "Make the card of {{count}} pupil", it: "Crea la tessera di {{count}} alunno" },
  create_other: { en: "Make the cards of {{count}} pupils", it: "Crea le tessere di {{count}} alunni" },
});
