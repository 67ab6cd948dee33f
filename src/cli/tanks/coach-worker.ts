import { parentPort, workerData } from "node:worker_threads";
import { type Task, TaskRunner } from "../../tanks/coach/tasks.ts";

const runner = new TaskRunner(workerData);
parentPort?.on("message", (task: Task) => parentPort?.postMessage(runner.run(task)));
