export type TournamentTables = Record<never, never>;
