export { type Cell, printSheet } from "../../shared/csv.ts";
