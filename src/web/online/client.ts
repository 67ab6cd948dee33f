import { thisTab } from "./this-tab.ts";
import type { Caller } from "./transport.ts";

export { ApiError, type Call, type Caller, isUnanswered } from "./transport.ts";

/** Calls the server as whoever is signed in. A button uses the `call` that `useAction` gives it, which is safe to repeat. */
export const call: Caller = (name, request) => thisTab.session.call(name, request);
