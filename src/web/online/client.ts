import type { RouteName } from "../../api/routes.ts";
import { Press } from "./press.ts";
import { thisTab } from "./this-tab.ts";
import type { Caller } from "./transport.ts";

export { ApiError, type Call, type Caller, isUnanswered, pathOf } from "./transport.ts";

/** The pages of strategies and work files do not yet use the `call` of their own press, so they share this one. */
const SHARED_ROUTES: readonly RouteName[] = ["POST /me/work", "POST /strategies", "POST /strategies/import"];
const sharedPress = new Press();

/** Calls the server as whoever is signed in. A button uses the `call` that `useAction` gives it, which is safe to repeat. */
export const call: Caller = (name, request) =>
  request?.key || !SHARED_ROUTES.includes(name)
    ? thisTab.session.call(name, request)
    : sharedPress.run(thisTab.session.call, (send) => send(name, request));
