import { defineStore } from "../ui/storage.ts";

/** When a pupil signed in on this browser, or 0 if none is. It spares everybody else's pages a question to the server. */
export const pupilStore = defineStore<number>({
  key: "school.pupil",
  version: 1,
  initial: () => 0,
  read: (stored) => (typeof stored === "number" ? stored : undefined),
});
