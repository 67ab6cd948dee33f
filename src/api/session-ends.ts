// With no schema beside it, so that a page can import it without loading zod.
import type { Localized } from "../base/language.ts";

/** Why a session is over, and what its holder is told. */
export const SESSION_ENDS = {
  expired: {
    en: "your session has expired",
    it: "l'accesso è scaduto",
  },
  "password-changed": {
    en: "your password was changed on another device: sign in with the new one",
    it: "la tua password è stata cambiata da un altro dispositivo: accedi con quella nuova",
  },
  "password-reset": {
    en: "an administrator has reset your password: ask them for the new one",
    it: "un amministratore ha reimpostato la tua password: chiedigli quella nuova",
  },
  suspended: {
    en: "an administrator has suspended your account",
    it: "un amministratore ha sospeso il tuo account",
  },
  deleted: { en: "your account has been deleted", it: "il tuo account è stato eliminato" },
  "new-card": {
    en: "your teacher has made you a new card: sign in with that one",
    it: "l'insegnante ti ha preparato una nuova tessera: accedi con quella",
  },
  archived: {
    en: "your teacher has archived your class",
    it: "l'insegnante ha archiviato la tua classe",
  },
} as const satisfies Record<string, Localized>;
export type SessionEnd = keyof typeof SESSION_ENDS;
