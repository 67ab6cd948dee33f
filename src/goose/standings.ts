export * from "./move.ts";
