import { parentPort, workerData } from "node:worker_threads";
import { Fixtures } from "../../tanks/fixtures.ts";
import { playShare, type SharedLeague } from "./league-share.ts";

const shared: SharedLeague = workerData;
parentPort?.postMessage(playShare(new Fixtures(shared.setup), shared));
