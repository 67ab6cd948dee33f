import type { Generated } from "kysely";
import type { CoachSetting } from "../../api/accounts.ts";

/** Times are milliseconds since 1970. */
export interface SchoolTables {
  classes: {
    id: Generated<number>;
    /** The one of its teachers who may erase it, and remove the others. */
    teacher_id: number;
    name: string;
    created_at: number;
    coach: Generated<CoachSetting>;
    league: Generated<0 | 1>;
    archived_at: number | null;
    /** JSON: the work set. Null stands for all the built-in lessons. */
    course: string | null;
    /** Rises with every change to the work set, or to an exercise. */
    course_revision: Generated<number>;
  };
  class_teachers: { class_id: number; teacher_id: number };
  /** The tournaments that started with a pupil of the class. */
  class_tournaments: { class_id: number; tournament_id: number };
  pupils: {
    player_id: number;
    real_name: string;
    card_hash: string;
    /** How many cards came before this one. */
    card_number: Generated<number>;
    /** When a page of theirs last said that it was open, and when they last changed something; 0 for never. */
    seen_at: Generated<number>;
    active_at: Generated<number>;
  };
  exercises: {
    class_id: number;
    lesson: string;
    /** The file that pupils get, which has no solution. */
    source: string;
    /** A digest of all that a judgement depends on. */
    terms: string;
    solution: string;
    /** The solution meets the goal. */
    proven: 0 | 1;
    revision: number;
    created_at: number;
  };
  lesson_attempts: {
    player_id: number;
    lesson: string;
    source: string;
    updated_at: number;
    /** The terms that it was judged by, or empty if it never was. */
    terms: Generated<string>;
    solved: 0 | 1;
    /** The text that did best, and from how many of the starts it met the goal. */
    best_source: string | null;
    achieved: Generated<number>;
    battles: Generated<number>;
    comment: string | null;
    /** As in a work file, separated by spaces. */
    history: Generated<string>;
  };
}
