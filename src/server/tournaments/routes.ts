import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";

export function tournamentRoutes(_router: Router, _services: Services): void {}
