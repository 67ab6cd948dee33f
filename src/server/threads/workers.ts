import type { Fairness } from "../../api/fields.ts";
import { type Example, playExample } from "../../shared/tournament/example.ts";
import type { FairnessTask } from "./fairness.ts";
import { type Fight, type FightResult, fight } from "./fight.ts";
import type { JudgeTask, Verdict } from "./judge.ts";
import { Pool } from "./pool.ts";
import type { WorkReading } from "./read-work.ts";

/** Within both, a battle takes a few milliseconds at most, and is not worth a thread. */
const LIGHT = { tanks: 4, characters: 6000 } as const;

function isLight(tanks: readonly { readonly source: string }[]): boolean {
  const characters = tanks.reduce((sum, { source }) => sum + source.length, 0);
  return tanks.length <= LIGHT.tanks && characters <= LIGHT.characters;
}

/** Heavy work. Battles and lessons have pools of their own, so that a long report never holds one up. */
export class Workers {
  readonly #battles = new Pool({ isUrgent: true });
  readonly #lessons = new Pool({ isUrgent: true });
  readonly #reports = new Pool();

  async fight(task: Fight): Promise<FightResult> {
    return isLight(task.tanks) ? fight(task) : this.#battles.run("fight", task);
  }

  async example(task: Example): Promise<string> {
    return isLight(task.tanks) ? playExample(task) : this.#battles.run("playExample", task);
  }

  judge(task: JudgeTask): Promise<Verdict | undefined> {
    return this.#lessons.run("judgeTexts", task);
  }

  fairness(task: FairnessTask, signal: AbortSignal): Promise<Fairness> {
    return this.#reports.run("measureFairness", task, signal);
  }

  readWork(source: string): Promise<WorkReading> {
    return this.#reports.run("readWork", source);
  }

  async close(): Promise<void> {
    await Promise.all([this.#battles.close(), this.#lessons.close(), this.#reports.close()]);
  }
}
