import type { RouteTable } from "./route.ts";

export const TOURNAMENT_ROUTES = {} as const satisfies RouteTable;
