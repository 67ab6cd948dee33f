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
    /** Milliseconds of play charged to the owner, and the same in all their running tournaments. */
    owner_time: Generated<number>;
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
  /** One entrant's duels on one field, against a run of those who come after it. Each pair is in just one. */
  tournament_batches: {
    id: Generated<number>;
    tournament_id: number;
    field: number;
    entrant: number;
    first_rival: number;
    rivals: number;
    /** JSON, by rival: the two parts of a `Progress`. They end with the duel that is under way. */
    scores: string;
    examples: string;
    /** How many duels are complete. */
    duels: Generated<number>;
    /** In battles. A slice is saved only if this is still what it was when the slice began. */
    played: Generated<number>;
    done: Generated<0 | 1>;
    failures: Generated<number>;
    /** When its next slice was handed out, or 0. */
    offered_at: Generated<number>;
  };
}
