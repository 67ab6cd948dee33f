import { defineStrings } from "../../ui/strings.ts";

export const useShareStrings = defineStrings("share", {
  share: { en: "Share", it: "Condividi" },
  title: { en: "Share this strategy", it: "Condividi questa strategia" },
  help: {
    en: "The link holds the rules as they are now, with the field and {{opponent}} as the opponent. Whoever opens it gets a copy.",
    it: "Il link contiene le regole così come sono ora, con il campo e {{opponent}} come avversario. Chi lo apre ne riceve una copia.",
  },
  elsewhere: {
    en: "Where a click does not open it, paste it into “My work”.",
    it: "Se con un clic non si apre, basta incollarlo in “Il mio lavoro”.",
  },
  link: { en: "Link", it: "Link" },
  copy: { en: "Copy the link", it: "Copia il link" },
  copied: { en: "Copied", it: "Copiato" },
  tooLong: { en: "No link: {{cause}}.", it: "Nessun link: {{cause}}." },
});
