import type { z } from "zod";
import { ACCOUNT_ROUTES } from "./accounts.ts";
import { ADMIN_ROUTES } from "./admin.ts";
import { BOARD_ROUTES } from "./boards.ts";
import { CLASS_ROUTES } from "./classes.ts";
import { COURSE_ROUTES } from "./courses.ts";
import { FIELD_ROUTES } from "./fields.ts";
import { LADDER_ROUTES } from "./ladder.ts";
import { LEAGUE_ROUTES } from "./league.ts";
import { LIVE_ROUTES } from "./live.ts";
import { LOBBY_ROUTES } from "./lobbies.ts";
import { SITE_ROUTES } from "./site.ts";
import { STRATEGY_ROUTES } from "./strategies.ts";
import { TABLE_ROUTES } from "./tables.ts";
import { TOURNAMENT_ROUTES } from "./tournaments.ts";
import { WORK_ROUTES } from "./work.ts";

export const ROUTE_GROUPS = {
  site: SITE_ROUTES,
  accounts: ACCOUNT_ROUTES,
  strategies: STRATEGY_ROUTES,
  work: WORK_ROUTES,
  ladder: LADDER_ROUTES,
  lobbies: LOBBY_ROUTES,
  fields: FIELD_ROUTES,
  boards: BOARD_ROUTES,
  tables: TABLE_ROUTES,
  classes: CLASS_ROUTES,
  courses: COURSE_ROUTES,
  tournaments: TOURNAMENT_ROUTES,
  league: LEAGUE_ROUTES,
  admin: ADMIN_ROUTES,
  live: LIVE_ROUTES,
} as const;

type Groups = typeof ROUTE_GROUPS;

/** A method and a path under `/api/v1`, such as `"GET /tanks/:name"`. */
export type RouteName = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

export type RouteOf<Name extends RouteName> = {
  [Group in keyof Groups]: Name extends keyof Groups[Group] ? Groups[Group][Name] : never;
}[keyof Groups];

type Part = "params" | "query" | "body" | "answer";

/** A part of a route as it is sent; undefined where the route has none. */
export type Sent<Name extends RouteName, Key extends Part> =
  RouteOf<Name> extends Readonly<Record<Key, infer Schema>> ? z.input<Schema> : undefined;

/** The same part as it is received, with its defaults filled in. */
export type Received<Name extends RouteName, Key extends Part> =
  RouteOf<Name> extends Readonly<Record<Key, infer Schema>> ? z.output<Schema> : undefined;

export type ParamsOf<Name extends RouteName> = Sent<Name, "params">;
export type QueryOf<Name extends RouteName> = Sent<Name, "query">;
export type BodyOf<Name extends RouteName> = Sent<Name, "body">;
export type AnswerOf<Name extends RouteName> = Received<Name, "answer">;
