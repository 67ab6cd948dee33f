import { defineStrings } from "../../ui/strings.ts";

export const useFilesStrings = defineStrings("tournament-files", {
  title: { en: "Class tournament", it: "Torneo di classe" },
  intro: {
    en: "Every tank meets every other, from every start. The files stay on this computer.",
    it: "Tutti contro tutti, da ogni partenza. I file restano su questo computer.",
  },
  drop: { en: "Drop the pupils' files here", it: "Trascina qui i file degli alunni" },
  dropHelp: {
    en: "Those made by “Save my work”, or .tank files. Two at least.",
    it: "Quelli creati con “Salva il mio lavoro”, oppure file .tank. Almeno due.",
  },
  choose: { en: "Choose files", it: "Scegli i file" },
  clear: { en: "Remove all", it: "Togli tutti" },
  change: { en: "Tanks and fields", it: "Carri e campi" },
  leftOut_one: { en: "One file is left out: {{files}}.", it: "Un file è rimasto fuori: {{files}}." },
  leftOut_other: {
    en: "{{count}} files are left out: {{files}}.",
    it: "{{count}} file sono rimasti fuori: {{files}}.",
  },
});
