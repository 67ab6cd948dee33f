import { InputError } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import { KIB } from "../../base/text.ts";

const format = (name: string): RegExp => new RegExp(`^\\s*\\{[\\s\\S]*"format"\\s*:\\s*"caselle-${name}"`);

/** How each kind of file begins, what it is, and where it opens. The first that fits counts. */
const KINDS = {
  work: {
    start: format("work"),
    en: "this is a work file: open it under My work",
    it: "questo è un file di lavoro: aprilo da Il mio lavoro",
  },
  exercise: {
    start: format("exercise"),
    en: "this is an exercise: open it under Lessons or, as a teacher, under a class's Set work",
    it: "questo è un esercizio: aprilo da Lezioni o, se insegni, dai compiti di una classe",
  },
  class: {
    start: format("class"),
    en: "this is an exported class: a teacher imports it under Classes",
    it: "questa è una classe esportata: un insegnante la importa da Classi",
  },
  battle: {
    start: format("tanks-replay"),
    en: "this is the replay of a TankWar battle: open it in the Workshop, where you choose the field and the opponent",
    it: "questo è il replay di una battaglia di TankWar: aprilo in Officina, dove scegli il campo e l'avversario",
  },
  game: {
    start: format("goose-replay"),
    en: "this is the replay of a goose game: open it under Goose",
    it: "questo è il replay di una partita dell'Oca: aprilo da Oca",
  },
  account: {
    start: format("account"),
    en: "this is the record of an account, which nothing opens: to carry work, use Save my work",
    it: "questo è l'archivio di un account, che non si apre da nessuna parte: per trasferire il lavoro usa Salva il mio lavoro",
  },
  backup: {
    // Gzip begins 1f 8b 08, of which `requireKind` keeps the ASCII bytes. A browser may have unpacked it.
    start: new RegExp(`^${String.fromCharCode(0x1f, 0x08)}|${format("backup").source}`),
    en: 'this is a packed file or a backup: whoever hosts the server brings a backup back with "caselle restore"',
    it: 'questo è un file compresso o un backup: chi gestisce il server ripristina un backup con "caselle restore"',
  },
  board: {
    start: /^\s*\{(?![\s\S]*"format"\s*:)[\s\S]*"squares"\s*:/,
    en: "this is a goose board: open it in the board designer, under Goose",
    it: "questo è un tabellone dell'Oca: aprilo da Oca, dove si disegnano i tabelloni",
  },
  strategy: {
    start: /^(?!\s*\{)(?:[\s\S]*\n)?[ \t]*(?:(?:if|se) .* (?:then|allora)|otherwise|altrimenti) [a-z]/,
    en: "this is a strategy: open it in the Workshop, from the list of your strategies",
    it: "questa è una strategia: aprila in Officina, dall'elenco delle tue strategie",
  },
  field: {
    start: /^(?=[\s\S]*\.)(?:.*\r?\n)*?(?:[.#^1-8]{4,32}[ \t]*(?:\r?\n|$)){4}/,
    en: "this is a TankWar field: open it in the Workshop, where you choose the field",
    it: "questo è un campo di TankWar: aprilo in Officina, dove scegli il campo",
  },
  list: {
    start: /^PK\p{Cc}{2}/u,
    en: "this is a workbook or an archive: a teacher opens a list of names under Classes, in New class",
    it: "questa è una cartella di lavoro o un archivio: un insegnante apre un elenco di nomi da Classi, in Nuova classe",
  },
} as const satisfies Record<string, Localized & { readonly start: RegExp }>;
export type FileKind = keyof typeof KINDS;

/** Refuses a file that is plainly of another kind, and says where that opens. All else is the reader's to judge. */
export function requireKind(bytes: Uint8Array, ...takes: readonly FileKind[]): void {
  // Only ASCII matters here, and without its zeros UTF-16 is that too.
  const start = String.fromCharCode(...bytes.subarray(0, 4 * KIB).filter((byte) => byte > 0 && byte < 128));
  const fitting = Object.entries(KINDS).filter(([, kind]) => kind.start.test(start));
  const [, found] = fitting[0] ?? [];
  if (!found || fitting.some(([kind]) => takes.includes(kind as FileKind))) return;
  throw new InputError("other-kind", { en: found.en, it: found.it });
}
