import { parentPort, workerData } from "node:worker_threads";
import { Legs } from "../../tanks/duel/legs.ts";
import { playShare, type SharedLeague } from "./league-share.ts";

const shared: SharedLeague = workerData;
parentPort?.postMessage(playShare(new Legs(shared.setup), shared));
