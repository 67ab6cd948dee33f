import type { Generated } from "kysely";
import type { Audience, TournamentStatus } from "../../api/tournaments.ts";

/** Times are milliseconds since 1970. */
export interface TournamentTables {
  tournaments: {
    id: Generated<number>;
    /** Null once the account is deleted, which only a tournament that has ended outlasts. */
    owner_id: number | null;
    /** Only while it is open. */
    code: string | null;
    name: string | null;
    level: number;
    /** Whom the code lets in. Null if it has no code. */
    audience: Audience | null;
    status: TournamentStatus;
    exact: 0 | 1;
    battles: Generated<number>;
    played: Generated<number>;
    created_at: number;
    started_at: number | null;
    ended_at: number | null;
  };
  /** Copies, which outlive a change to the field itself. */
  tournament_fields: {
    tournament_id: number;
    position: number;
    field_id: number | null;
    name: string | null;
    source: string;
  };
  tournament_entrants: {
    id: Generated<number>;
    tournament_id: number;
    /** Null once the account is deleted. */
    player_id: number | null;
    /** From the start, it counts from 0 with no gaps. */
    position: number;
    /** Both are null before the start, and once the account is deleted. */
    name: string | null;
    source: string | null;
    has_chance: Generated<0 | 1>;
    /** Of two entrants, the lower is A in their duel; between equals, the lower position. */
    play_order: Generated<number>;
    wins: Generated<number>;
    draws: Generated<number>;
    losses: Generated<number>;
  };
  /** One entrant's duels on one field, for a tournament or else for a season of the league. */
  tournament_batches: {
    id: Generated<number>;
    tournament_id: number | null;
    season_id: number | null;
    /** Whose turns it takes: a player's id, or minus a season's. Null once it is played or given up. */
    owner_id: number | null;
    /** Of an owner's batches, those of the smallest tournament go first, and the league's before any. */
    size: Generated<number>;
    field: number;
    /** In a tournament, positions: the entrant meets a run of those after it. In the league, ids of texts, in JSON. */
    entrant: number;
    first_rival: Generated<number>;
    rival_texts: string | null;
    rivals: number;
    /** JSON, by rival: the two parts of a `Progress`. They end with the duel that is under way. */
    scores: string;
    examples: string;
    /** How many duels are complete. */
    duels: Generated<number>;
    /** In battles. A slice is saved only if this is still what it was when the slice began. */
    played: Generated<number>;
    failures: Generated<number>;
    /** When its next slice was handed out, or 0. */
    offered_at: Generated<number>;
  };
  /** The owners who have batches waiting, and the milliseconds of play that each has been charged. */
  work_turns: { owner_id: number; time: number };
  league_seasons: {
    id: Generated<number>;
    /** 0 for the server's league. */
    class_id: number;
    number: number;
    level: number;
    /** The edition of the rules that it began under. An upgrade in mid-season must not make its results unknown. */
    rule_book: Generated<number>;
    /** JSON: the id and a copy of each. */
    fields: string;
    /** JSON: what has been chosen for the season after it. */
    next: string | null;
    ends_at: number;
    ended: Generated<0 | 1>;
  };
  league_texts: { id: Generated<number>; digest: string; rules: string; used_at: number };
  /** One text's duels on one field at one level. `league/results.ts` has the layout. */
  league_results: { text_id: number; terms: string; duels: Uint8Array };
  league_entries: {
    id: Generated<number>;
    season_id: number;
    /** Null for a house tank, and once the account is deleted. */
    player_id: number | null;
    house: string | null;
    /** The text that stands in the table until the season is final, and the one that waits to. */
    text_id: number | null;
    waiting_id: number | null;
    /** The season brought it along, and no player has entered it since. */
    carried: Generated<0 | 1>;
    /** Null until it is in the table. */
    score: number | null;
    rank: number | null;
    last_rank: number | null;
    /** JSON: the entries that were above it when its player last looked. */
    seen_above: string | null;
    seen_end: Generated<0 | 1>;
  };
}
