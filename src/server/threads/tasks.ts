// What a worker thread can be asked to do, by name.

export { playExample } from "../../shared/tournament/example.ts";
export { playSlice } from "../../shared/tournament/slice.ts";
export { measureFairness } from "./fairness.ts";
export { fight } from "./fight.ts";
export { judgeForATurn } from "./judge.ts";
export { readWork } from "./read-work.ts";
export { spar } from "./spar.ts";
