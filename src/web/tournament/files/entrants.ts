import { MAX_JOINED_ENTRANTS } from "../../../api/tournament-limits.ts";
import type { TournamentEntrant } from "../../../api/tournaments.ts";
import { InputError, quote, START_OF_FILE } from "../../../base/errors.ts";
import { readText, type Source } from "../../../base/text.ts";
import { WORK_LIMITS } from "../../../shared/work/work.ts";
import { parseWork } from "../../../shared/work/work-file.ts";
import { distinctNames } from "../../../tanks/battle/narrate.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { requireKind } from "../../ui/file-kinds.ts";
import type { FileProblem } from "../../ui/files.tsx";

export interface Entrant {
  /** Two entrants may have the same. */
  readonly name: string;
  readonly source: string;
}

/** What has come of the files handed in so far. */
export interface HandedIn {
  readonly tanks: readonly Entrant[];
  readonly problems: readonly FileProblem[];
}

export interface HandedFile {
  readonly name: string;
  /** Undefined if the browser could not load it. */
  readonly content: Source | undefined;
}

/** Tells a strategy from a work file by what it holds, since mail and learning platforms rename files. */
export function readEntrant(content: Source, fileName = ""): Entrant {
  const name = fileName.replace(/^(.+?)(\.caselle[^.]*)?\.[^.]*$/, "$1");
  const text = readText(content, WORK_LIMITS.bytes);
  // It would read as a tank that only waits, but it is what a failed upload leaves.
  if (text.trim() === "")
    throw new InputError("empty", { en: "the file is empty", it: "il file è vuoto" }, START_OF_FILE);
  if (!text.trimStart().startsWith("{")) {
    parseStrategy(text);
    return { name, source: text };
  }
  const { owner = name, strategies } = parseWork(text);
  const [inUse] = strategies;
  if (!inUse) throw new InputError("empty", NO_STRATEGY, START_OF_FILE);
  try {
    parseStrategy(inUse.source);
    return { name: owner, source: inUse.source };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The line that its author sees in the workshop, and not the file's.
    const { code, line = 1, column = 1, text: cause } = error;
    throw new InputError(
      code,
      {
        en: `in the strategy ${quote(inUse.name)}, line ${line}, column ${column}: ${cause.en}`,
        it: `nella strategia ${quote(inUse.name)}, riga ${line}, colonna ${column}: ${cause.it}`,
      },
      START_OF_FILE,
    );
  }
}

/** Never replaces a tank or a problem, since two pupils' files often have one name. The same tank again adds nothing. */
export function withFile({ tanks, problems }: HandedIn, { name: file, content }: HandedFile): HandedIn {
  try {
    if (content === undefined) throw new InputError("unreadable", NOT_LOADED);
    if (typeof content !== "string") requireKind(content, "strategy", "work");
    const entrant = readEntrant(content, file);
    if (tanks.some(({ name, source }) => name === entrant.name && source === entrant.source))
      return { tanks, problems };
    if (tanks.length >= MAX_JOINED_ENTRANTS) throw new InputError("too-large", FULL);
    return { tanks: [...tanks, entrant], problems };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { text, line, column, length } = error;
    const problem = { file, error: { text, line, column, length } };
    const isKnown = problems.some((other) => JSON.stringify(other) === JSON.stringify(problem));
    return { tanks, problems: isKnown ? problems : [...problems, problem] };
  }
}

/** As the screens list them, with no two names the same. An id is an index. */
export function entrantsOf(tanks: readonly Entrant[]): TournamentEntrant[] {
  return distinctNames(tanks.map(({ name }) => name)).map((name, id) => ({ id, name, mine: false, deleted: false }));
}

const NO_STRATEGY = {
  en: "it holds no strategy: its author should write one in the workshop, and save their work again",
  it: "non contiene strategie: chi l'ha salvato deve scriverne una in officina, e salvare di nuovo il lavoro",
} as const;

const NOT_LOADED = {
  en: "it does not open: if it is a folder, choose the files inside it",
  it: "non si apre: se è una cartella, scegli i file che contiene",
} as const;

const FULL = {
  en: `the tournament is full, with ${MAX_JOINED_ENTRANTS} tanks`,
  it: `il torneo è al completo, con ${MAX_JOINED_ENTRANTS} carri`,
} as const;
