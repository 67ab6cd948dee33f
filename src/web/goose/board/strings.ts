import { defineStrings } from "../../ui/strings.ts";

export const useBoardStrings = defineStrings("goose-board", {
  start: { en: "Start", it: "Via" },
  picture: {
    en: "The board {{name}}: a spiral of {{squares}} squares",
    it: "Il tabellone {{name}}: una spirale di {{squares}} caselle",
  },
});
