import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { at } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import { threadEntry } from "../../server/threads/thread-entry.ts";
import { type Advice, coachOnThreads, inWords, MOST_THREADS, type Progress } from "../../tanks/coach/coach.ts";
import { describeTradeOff } from "../../tanks/coach/edits.ts";
import type { Tip } from "../../tanks/coach/shortlist.ts";
import type { Subject, Task } from "../../tanks/coach/tasks.ts";
import { matchupOf } from "../../tanks/duel/matchup.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { Output, printable } from "../output.ts";
import { withProgress } from "../progress.ts";
import { expandWildcards } from "../wildcards.ts";
import { loadStrategy, type MatchupFlags, matchupOptionsIn } from "./inputs.ts";
import { describeMethod, sampleKeys } from "./method.ts";

interface CoachFlags extends MatchupFlags {
  readonly against?: string[];
  readonly threads?: number;
}

const STAGES: Readonly<Record<Progress["stage"], Localized>> = {
  playing: { en: "Playing it as it is", it: "La gioco così com'è" },
  trying: { en: "Trying edits", it: "Provo le modifiche" },
  checking: { en: "Checking small gains", it: "Controllo i piccoli guadagni" },
};

export async function coach(argument: string, flags: CoachFlags): Promise<void> {
  const output = new Output(flags);
  const { name, strategy } = loadStrategy(argument);
  const opponents = flags.against && (await expandWildcards(flags.against)).map(loadStrategy);
  const matchup = matchupOf(matchupOptionsIn(flags), opponents);
  const { found, stopped } = await withProgress((report) =>
    advise({ strategy, matchup }, flags.threads, ({ stage, share, tried, advice }) => {
      report(1000 * share, 1000, () => {
        const best = advice?.suggestions[0];
        const score = best && output.percent(best.score);
        const offer = { en: `. Ctrl+C takes the best, ${score}`, it: `. Ctrl+C prende la migliore, ${score}` };
        const count = stage === "trying" ? ` (${output.number(tried)})` : "";
        return output.pick(STAGES[stage]) + count + (best ? output.pick(offer) : "");
      });
    }),
  );
  if (!found) {
    process.exitCode = INTERRUPTED;
    return;
  }
  const advice = inWords(found, output.language);
  if (output.wantsJson)
    return output.json({ ...advice, ...sampleKeys(advice, flags.seed), ...(stopped && { stopped }) });

  const titles = matchup.fields.map(({ field }) => printable(fieldTitle(field, output.language)));
  const byField = (scores: readonly number[]): string =>
    scores.map((score, index) => `${at(titles, index)} ${output.percent(score)}`).join(", ");
  const [who, score] = [output.player(0, printable(name)), output.percent(advice.score)];
  output.line(
    titles.length > 1
      ? {
          en: `${who} scores ${score}: ${byField(advice.fields)}.\n`,
          it: `Punteggio di ${who}: ${score} (${byField(advice.fields)}).\n`,
        }
      : { en: `${who} scores ${score} on ${titles[0]}.\n`, it: `Punteggio di ${who} su ${titles[0]}: ${score}.\n` },
  );
  output.line(verdictOn(advice, stopped, output.number(advice.candidates)));
  for (const { score: better, change, fields } of advice.suggestions) {
    output.line(`  ${output.paint.green(output.percent(better).padStart(6))}  ${printable(change)}`);
    if (titles.length === 1) continue;
    const tradeOff = describeTradeOff(advice.fields, fields, titles, output.language);
    output.line(`          ${output.paint.dim(`${byField(fields)}.`)}${tradeOff ? ` ${tradeOff}` : ""}`);
  }
  output.line();
  output.line(describeMethod(advice, advice.battles, output, flags.seed, flags.tanks));
}

/** The exit status of a program that Ctrl+C has ended. */
const INTERRUPTED = 130;

/** Ctrl+C stops it, with whatever it has found. */
async function advise(
  subject: Subject,
  threads = availableParallelism(),
  onProgress: (progress: Progress) => void,
): Promise<{ found: Advice<Tip> | undefined; stopped: boolean }> {
  const length = Math.min(threads, MOST_THREADS);
  const workers = Array.from({ length }, () => new Worker(threadEntry("coach-worker"), { workerData: subject }));
  const runners = workers.map((worker) => async (task: Task) => {
    worker.postMessage(task);
    return (await once(worker, "message"))[0];
  });
  let soFar: Advice<Tip> | undefined;
  const search = coachOnThreads(subject, runners, (progress) => {
    soFar = progress.advice;
    onProgress(progress);
  });
  try {
    return await Promise.race([
      search.then((found) => ({ found, stopped: false })),
      once(process, "SIGINT").then(() => ({ found: soFar, stopped: true })),
    ]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function verdictOn({ suggestions, exact }: Advice, stopped: boolean, count: string): Localized {
  if (suggestions.length > 0) {
    return stopped
      ? {
          en: `Stopped. The best so far, of ${count} single edits:`,
          it: `Fermato. Le migliori finora, su ${count} singole modifiche:`,
        }
      : { en: `The best of ${count} single edits:`, it: `Le migliori di ${count} singole modifiche:` };
  }
  if (stopped)
    return { en: "Stopped before any edit was found to help.", it: "Fermato prima di trovare una modifica utile." };
  return exact
    ? { en: `None of ${count} single edits helps.`, it: `Nessuna di ${count} singole modifiche aiuta.` }
    : {
        en: `None of ${count} single edits gains more than the sample's margin.`,
        it: `Nessuna di ${count} singole modifiche guadagna più del margine del campione.`,
      };
}
