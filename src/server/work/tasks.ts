// What a worker thread can be asked to do, by name.
export { measureFairness } from "../fields/fairness.ts";
export { fight } from "../ladder/fight.ts";
export { playExample } from "../tournaments/example.ts";
export { playSlice } from "../tournaments/slice.ts";
