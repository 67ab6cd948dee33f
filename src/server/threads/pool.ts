import type { Piscina } from "piscina";
import type * as tasks from "./tasks.ts";
import { THREAD_LIMITS, threadEntry } from "./thread-entry.ts";

type Tasks = typeof tasks;

const NICENESS = 10;

/** Runs tasks off the event loop, one at a time. Its thread starts when it is first needed. */
export class Pool {
  readonly #isUrgent: boolean;
  #piscina: Promise<Piscina> | undefined;

  /** Unless a pool is urgent, its thread gives way to the one that answers requests. */
  constructor({ isUrgent = false }: { isUrgent?: boolean } = {}) {
    this.#isUrgent = isUrgent;
  }

  /** If `signal` aborts, the task stops at once. */
  async run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ReturnType<Tasks[Name]>> {
    this.#piscina ??= this.#start();
    return (await this.#piscina).run(task, { name, signal });
  }

  async close(): Promise<void> {
    const piscina = this.#piscina;
    this.#piscina = undefined;
    await (await piscina)?.destroy();
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const piscina = new Piscina({
      filename: threadEntry("tasks").href,
      resourceLimits: THREAD_LIMITS,
      // Only Linux can lower one thread's priority without the others'.
      niceIncrement: this.#isUrgent || process.platform !== "linux" ? 0 : NICENESS,
      // After an abort or a crash, only this many threads are started again for the tasks that are waiting.
      minThreads: 1,
      maxThreads: 1,
    });
    // A thread that cannot start would leave its tasks waiting for ever. Closing fails them instead.
    return piscina.on("error", () => void this.close());
  }
}
