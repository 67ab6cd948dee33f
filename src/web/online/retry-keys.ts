export { randomId } from "./transport.ts";
