export * from "./board-faults.ts";
