import { constants } from "node:os";
import { EXIT } from "../failures.ts";
import type { Output } from "../output.ts";

/** Ctrl+C, a service manager, and the terminal's window closing. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const PARENT = process.ppid;
const LOOK_FOR_PARENT_MS = 100;
/** Requests get 10 seconds. What is left is waiting for the database. */
const LONGEST_STOP_MS = 15_000;

/** Resolves when the process is told to stop. From then on it has only so long to do so by itself. */
export async function untilStopped(output: Output): Promise<void> {
  await new Promise<void>((stop) => {
    // The listeners stay: npm passes Ctrl+C on, so the same signal may arrive again during the shutdown.
    for (const signal of STOP_SIGNALS) process.on(signal, () => stop());
    // npm passes a signal to the shell that runs its script, which may end without passing it further.
    if (!/^caselle\b|cli\/main\.js serve/.test(process.env.npm_lifecycle_script ?? "")) return;
    setInterval(() => process.ppid === PARENT || stop(), LOOK_FOR_PARENT_MS).unref();
  });
  setTimeout(() => {
    const text = {
      en: "stopped without waiting any longer for the database. Nothing that was answered is lost",
      it: "fermato senza aspettare oltre il database. Nulla di ciò che è stato confermato è andato perso",
    };
    console.error(`caselle: ${output.pick(text)}`);
    process.exit(EXIT.failure);
  }, LONGEST_STOP_MS).unref();
}

/** A signal then ends the process by way of its `exit` listeners, which remove unfinished files. */
export function exitOnSignals(): void {
  for (const signal of STOP_SIGNALS) process.once(signal, () => process.exit(128 + constants.signals[signal]));
}
