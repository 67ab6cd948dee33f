import { thisTab } from "./this-tab.ts";
import type { Caller } from "./transport.ts";

export { ApiError, type Call, pathOf } from "./transport.ts";

/** Calls the server as whoever is signed in. */
export const call: Caller = (name, request) => thisTab.session.call(name, request);
