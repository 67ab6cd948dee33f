import { parentPort, workerData } from "node:worker_threads";
import { Batches } from "../../tanks/duel/batches.ts";
import { playShare, type SharedLeague } from "./league-share.ts";

const shared: SharedLeague = workerData;
parentPort?.postMessage(playShare(new Batches(shared.setup), shared));
