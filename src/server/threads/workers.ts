import type { Fairness } from "../../api/fields.ts";
import { type Example, playExample } from "../../shared/tournament/example.ts";
import { Queues } from "../queues.ts";
import type { FairnessTask } from "./fairness.ts";
import { type Fight, type FightResult, fight } from "./fight.ts";
import type { JudgeTask, Verdict } from "./judge.ts";
import { Pool } from "./pool.ts";
import type { WorkReading } from "./read-work.ts";
import type { Spar, SparResult } from "./spar.ts";

/** Within both, a battle takes a few milliseconds at most, and is not worth a thread. */
const LIGHT = { tanks: 4, characters: 6000 } as const;

function isLight(tanks: readonly { readonly source: string }[]): boolean {
  const characters = tanks.reduce((sum, { source }) => sum + source.length, 0);
  return tanks.length <= LIGHT.tanks && characters <= LIGHT.characters;
}

/** Heavy work. Each kind has a pool of its own, so that a long task of one never holds up another. */
export class Workers {
  readonly #battles = new Pool({ isUrgent: true });
  readonly #lessons = new Pool({ isUrgent: true });
  readonly #sparring = new Pool();
  readonly #reports = new Pool();
  readonly #files = new Pool();
  readonly #turns = new Queues();

  async fight(task: Fight): Promise<FightResult> {
    return isLight(task.tanks) ? fight(task) : this.#battles.run("fight", task);
  }

  async example(task: Example): Promise<string> {
    return isLight(task.tanks) ? playExample(task) : this.#battles.run("playExample", task);
  }

  /**
   * On the first of the texts that do best. A class has one turn at a time in the thread's queue, so classes
   * take turns, and so do the pupils of each.
   */
  async judge(classId: number, lesson: string, texts: readonly string[]): Promise<Verdict | undefined> {
    let best: Verdict | undefined;
    for (const source of new Set(texts)) {
      let outcome: Verdict | JudgeTask | undefined = { lesson, source, played: 0, achieved: 0 };
      while (outcome && "played" in outcome) {
        const task: JudgeTask = outcome;
        outcome = await this.#turns.run(`${classId}`, () => this.#lessons.run("judgeForATurn", task));
      }
      if (outcome && (!best || outcome.achieved > best.achieved)) best = outcome;
    }
    return best;
  }

  spar(task: Spar): Promise<SparResult> {
    return this.#sparring.run("spar", task);
  }

  fairness(task: FairnessTask, signal: AbortSignal): Promise<Fairness> {
    return this.#reports.run("measureFairness", task, signal);
  }

  readWork(source: string): Promise<WorkReading> {
    return this.#files.run("readWork", source);
  }

  async close(): Promise<void> {
    await Promise.all(
      [this.#battles, this.#lessons, this.#sparring, this.#reports, this.#files].map((pool) => pool.close()),
    );
  }
}
