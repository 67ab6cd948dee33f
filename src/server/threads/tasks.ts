// What a worker thread can be asked to do, by name.

export { playExample } from "./example.ts";
export { measureFairness } from "./fairness.ts";
export { fight } from "./fight.ts";
export { judgeTexts } from "./judge.ts";
export { readWork } from "./read-work.ts";
export { playSlice } from "./slice.ts";
