// Plain numbers with no schema beside them, so that a page can import them without loading zod.

export const API_ROOT = "/api/v1";
/** Names the account that a request is meant for. */
export const ACCOUNT_HEADER = "caselle-account";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const MIB = 1024 * 1024;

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

/** In bytes: all the versions in one account, and all that one player saves in an hour. */
export const MAX_VERSIONS_BYTES = 16 * MIB;
export const MAX_SAVED_BYTES_AN_HOUR = 32 * MIB;
/** The total size of one player's strategies, as kept for replays. Beyond it, a new text is left out of its replays. */
export const MAX_FOUGHT_BYTES = 32 * MIB;

/** One account's own fields, boards and exercises. The size is in bytes. */
export const MAX_FILES = 2000;
export const MAX_FILES_BYTES = 8 * MIB;
export const MAX_FILE_LENGTH = 256 * 1024;

/** Work files merged into one account. */
export const MAX_WORK_FILES_AN_HOUR = 60;

/** Battles that one player starts, on the ladder or in a lobby. */
export const MAX_BATTLES_A_MINUTE = 1200;
export const MAX_BATTLES_A_DAY = 20_000;

export const MAX_IDEMPOTENCY_KEY_LENGTH = 255;
/** The total size of the answers that are kept for one caller's keys. */
export const MAX_KEPT_BYTES_AN_HOUR = 64 * MIB;

export const MELEE_FROM_LEVEL = 5;
export const MELEE_TANKS = 4;

export const CODE_LENGTH = 6;
/** Lobbies and tables expire this long after their last change. */
export const LOBBY_HOURS = 6;
export const TABLE_HOURS = 24;
export const MAX_LOBBIES_PER_HOST = 20;
export const MAX_TABLES_PER_ADDRESS = 200;
export const MAX_TABLE_THROWS = 10_000;
/** The device that opened a goose table. It keeps the host's rights even while another stands in for it. */
export const FOUNDER = 0;
/** How long a goose table waits for a throw, or for a sign of its host, before the others may step in. */
export const TABLE_PATIENCE_SECONDS = 30;

/** A live connection hears something at least this often. */
export const HEARTBEAT_SECONDS = 20;

export const MAX_CLASSES_PER_TEACHER = 50;
export const MAX_PUPILS = 200;
/** For one class. */
export const MAX_TEACHERS = 10;
export const MAX_EXERCISES = 100;
export const MAX_COMMENT_LENGTH = 500;
/** More than a class can export. */
export const MAX_CLASS_FILE_BYTES = MAX_PUPILS * 80 * MIB;
/** The import that passes it still goes through, and the next one waits. */
export const MAX_IMPORTED_BYTES_AN_HOUR = 1024 * MIB;
/** How much of the coach a class gets: its three steps, the two that do not give the edit away, or none. */
export const COACH_SETTINGS = ["full", "hints", "off"] as const;
/** For a class's name and a pupil's. */
export const MAX_REAL_NAME_LENGTH = 100;
/** Ten characters out of 25 give 46 bits. */
export const CARD_LENGTH = 10;
export const CARD_SESSION_HOURS = 12;
/** A pupil's open page says so this often, and counts as here for three times as long. */
export const PRESENCE_SECONDS = 30;

/** How long a link that lets one person sign up is good for. */
export const INVITATION_DAYS = 7;
