// Plain numbers with no schema beside them, so that a page can import them without loading zod.

export const MIN_ENTRANTS = 2;
export const MAX_JOINED_ENTRANTS = 64;
export const MAX_NAMED_ENTRANTS = 500;
export const MAX_TOURNAMENT_FIELDS = 20;
export const MAX_TOURNAMENT_NAME_LENGTH = 80;

/** The most battles in one tournament. An administrator's holds 500 tanks on `open`, even if all use `chance`. */
export const BATTLE_BUDGET = 50_000_000;
export const ADMIN_BATTLE_BUDGET = 600_000_000;

/** Open or running, for one owner. */
export const MAX_UNFINISHED_TOURNAMENTS = 20;
/** An owner keeps this many that have ended: the newest. */
export const MAX_ENDED_TOURNAMENTS = 200;
/** One that has not started by then is deleted. */
export const OPEN_TOURNAMENT_DAYS = 7;

/** How many battles of each outcome can be watched, for one pair on one field. */
export const DUEL_EXAMPLES = 5;

export const MAX_LEAGUE_PLAYERS = 1000;
export const MAX_SEASON_FIELDS = 5;
/** Unless somebody has chosen, seasons take these levels in turn, and this many fields. */
export const SEASON_LEVELS: readonly number[] = [1, 5, 9, 17];
export const SEASON_FIELDS = 3;
/** For one player in five minutes: entries, and as many trials; and battles played on the server. */
export const LEAGUE_CHANGES = 200;
export const SPARRING_BATTLES = 400;
