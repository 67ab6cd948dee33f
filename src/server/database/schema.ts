import type { Generated, Kysely, Selectable } from "kysely";
import type { FieldStatus } from "../../api/fields.ts";
import type { BattleSummary, Outcome } from "../../api/ladder.ts";
import type { TableState } from "../../api/tables.ts";
import type { BoardKind } from "../../goose/board.ts";
import type { Level } from "../../goose/level.ts";
import type { SchoolTables } from "./school-schema.ts";
import type { TournamentTables } from "./tournament-schema.ts";

/** SQLite has no booleans, and libsql aborts the process when it is given one. */
export type Flag = 0 | 1;
export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** Milliseconds since 1970. */
export type Moment = number;
export const isoTime = (moment: Moment): string => new Date(moment).toISOString();

/** The tables as the newest migration leaves them. A `_key` column is a name folded for comparison. */
export interface Schema extends SchoolTables, TournamentTables {
  schema_version: { version: number };
  settings: { key: "sign-up" | "built-in-fields" | "offered-fields" | "backup-state"; value: string };
  throttles: { key: string; count: number; resets_at: Moment };
  invitations: { token_hash: string; expires_at: Moment };
  setup_links: { token_hash: string };
  /** The answer to a request with an `Idempotency-Key`, encrypted with what only its caller knows. */
  kept_answers: { id_hash: string; sealed: Uint8Array; expires_at: Moment };
  players: {
    id: Generated<number>;
    name: string;
    name_key: string;
    password_hash: string;
    admin: Flag;
    suspended: Generated<Flag>;
    created_at: Moment;
    tank_name: string;
    tank_key: string;
    level: number;
    wins: Generated<number>;
    draws: Generated<number>;
    defeats: Generated<number>;
    /** Until then, others' challenges are friendlies. */
    protected_until: Generated<Moment>;
    active_strategy_id: Generated<number>;
    seen_battle_id: Generated<number>;
    teacher: Generated<Flag>;
    /** A pupil's class, or 0. */
    class_id: Generated<number>;
    /** How much of `battle_sources` is this player's. */
    fought_bytes: Generated<number>;
  };
  /** What a player's two names look like. Players from before these were compared may share a look. */
  name_looks: { look: string; player_id: number };
  sessions: { token_hash: string; player_id: number; expires_at: Moment };
  /** Why a session ended, or a player's place in something, for whoever comes back to it. */
  endings: { key: string; cause: string; expires_at: Moment };
  strategies: {
    id: Generated<number>;
    player_id: number;
    name: string;
    source: string;
    draft: string | null;
    version: number;
    revision: number;
    updated_at: Moment;
  };
  strategy_versions: { strategy_id: number; version: number; source: string; saved_at: Moment };
  player_files: { player_id: number; name: string; source: string; created_at: Moment };
  fields: {
    id: Generated<number>;
    name: string | null;
    source: string;
    status: FieldStatus;
    level_from: number;
    level_to: number;
    seats: number;
    revision: number;
    updated_at: Moment;
  };
  battles: {
    id: Generated<number>;
    kind: BattleSummary["kind"];
    played_at: Moment;
    /** Separated by spaces, and empty for a ranked battle. */
    friendly_reasons: string;
    field_name: string | null;
    turns: number;
    /** It never leaves the server: it only gives a tank's `chance` draws back to its owner. */
    seed: number;
    /** A deflated replay file, with no names and no strategies. */
    replay: Uint8Array;
    /** The class that it was fought in, or 0. */
    class_id: Generated<number>;
  };
  /** Strategies as they fought, stored once however many battles they were in. */
  battle_sources: { id: Generated<number>; player_id: number; digest: string; source: string };
  participants: {
    battle_id: number;
    position: number;
    /** Null for a house tank, and once the account is deleted. */
    player_id: number | null;
    house: string | null;
    role: "challenger" | "defender" | "guest";
    ranked: Flag;
    played_at: Moment;
    level: number;
    level_change: number;
    place: number;
    outcome: Outcome;
    source_id: number | null;
    draw_count: number;
  };
  /** The last hour's ranked battles between players, once from each side. */
  meetings: { id: Generated<number>; player_id: number; rival_id: number; played_at: Moment };
  lobbies: {
    code: string;
    /** Names of built-in strategies, separated by spaces. */
    house_tanks: string;
    equal_level: number | null;
    field_id: number | null;
    battle_id: number | null;
    starts_at: Moment | null;
    expires_at: Moment;
  };
  /** The member with the lowest id is the host. */
  lobby_members: {
    id: Generated<number>;
    lobby_code: string;
    player_id: number;
    strategy_id: number | null;
    ready: Flag;
  };
  boards: {
    id: Generated<number>;
    name: string;
    name_key: string;
    kind: BoardKind | null;
    source: string;
    published_at: Moment;
  };
  goose_tables: {
    code: string;
    revision: number;
    round: number;
    status: TableState["status"];
    level: Level;
    board: string;
    /** JSON that only gains keys: who is at the table, and how they play. */
    company: string;
    /** One digit for each die. */
    dice: string;
    address_hash: string;
    expires_at: Moment;
  };
}

export type Queries = Kysely<Schema>;
export type Row<Table extends keyof Schema> = Selectable<Schema[Table]>;

/** The items of a column that holds words separated by spaces. */
export const wordsOf = (text: string): string[] => (text === "" ? [] : text.split(" "));
