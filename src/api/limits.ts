// Plain numbers with no schema beside them, so that a page can import them without loading zod.

export const API_ROOT = "/api/v1";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** In characters, for an account and for a tank. */
export const MAX_NAME_LENGTH = 40;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 1024;
export const SESSION_DAYS = 90;

export const MAX_STRATEGIES = 200;
export const MAX_STRATEGY_NAME_LENGTH = 80;
/** A strategy keeps its newest versions, as long as they fit both limits. */
export const MAX_VERSIONS = 100;
export const MAX_HISTORY_CHARACTERS = 512 * 1024;

export const MELEE_FROM_LEVEL = 5;
export const MELEE_TANKS = 4;

export const CODE_LENGTH = 6;
/** Lobbies and tables expire this long after their last change. */
export const LOBBY_HOURS = 6;
export const TABLE_HOURS = 24;
export const MAX_LOBBIES_PER_HOST = 20;
export const MAX_TABLES_PER_ADDRESS = 200;
export const MAX_TABLE_THROWS = 10_000;

/** A live connection hears something at least this often. */
export const HEARTBEAT_SECONDS = 20;

export const MAX_CLASSES_PER_TEACHER = 50;
export const MAX_PUPILS = 200;
/** For a class's name and a pupil's. */
export const MAX_REAL_NAME_LENGTH = 100;
/** 25 signs to the tenth power: 46 bits. */
export const CARD_LENGTH = 10;
export const CARD_SESSION_HOURS = 12;
/** A pupil's open page says so this often, and counts as here for three times as long. */
export const PRESENCE_SECONDS = 30;
