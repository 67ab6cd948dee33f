import type { ExampleQuery, HeadToHead, TournamentDuel } from "../../api/tournaments.ts";
import { at } from "../../base/errors.ts";
import type { Example } from "../../shared/tournament/example.ts";
import { finalAmong, OUTCOMES } from "../../shared/tournament/final.ts";
import type { ByOutcome, Progress } from "../../shared/tournament/slice.ts";
import { isMixed } from "../../tanks/duel/starts.ts";
import type { Queries } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import { noSuchEntrant } from "./entrants.ts";
import { chancesOf } from "./plan.ts";
import { fieldsOf, requireTournament } from "./store.ts";
import { entrantsOf, type Reader, ranked } from "./views.ts";

/** Two entrants of a tournament, by index. */
interface Pair {
  readonly id: number;
  readonly a: number;
  readonly b: number;
}

/** From a's side. */
interface PlayedDuel {
  readonly score: ByOutcome<number>;
  readonly examples: ByOutcome<number[]>;
}

async function countEntrants(db: Queries, id: number): Promise<number> {
  return (await db.selectFrom("tournament_entrants").select("id").where("tournament_id", "=", id).execute()).length;
}

export async function headToHead(db: Queries, id: number, readerId: number, field?: number): Promise<HeadToHead> {
  await requireTournament(db, id, readerId);
  const count = await countEntrants(db, id);
  const blank = (): number[][] => Array.from({ length: count }, (_, a) => Array<number>(count - a - 1).fill(0));
  const triangles: ByOutcome<number[][]> = [blank(), blank(), blank()];
  const all = db
    .selectFrom("tournament_batches")
    .select(["entrant", "first_rival", "duels", "scores"])
    .where("tournament_id", "=", id)
    .where("duels", ">", 0);
  for (const batch of await (field === undefined ? all : all.where("field", "=", field)).execute()) {
    const scores: Progress["scores"] = JSON.parse(batch.scores);
    for (const [outcome, triangle] of triangles.entries()) {
      const row = at(triangle, batch.entrant);
      for (let duel = 0; duel < batch.duels; duel++) {
        const column = batch.first_rival + duel - batch.entrant - 1;
        row[column] = at(row, column) + at(at(scores, duel), outcome);
      }
    }
  }
  return { wins: triangles[0], draws: triangles[1], losses: triangles[2] };
}

/** By field; undefined where the duel is not complete. */
async function duelsOf(db: Queries, { id, a, b }: Pair): Promise<(PlayedDuel | undefined)[]> {
  const [first, second] = [Math.min(a, b), Math.max(a, b)];
  if (first === second || second >= (await countEntrants(db, id))) throw noSuchEntrant();
  const batches = await db
    .selectFrom("tournament_batches")
    .select(["field", "first_rival", "scores", "examples"])
    .where("tournament_id", "=", id)
    .where("entrant", "=", first)
    .where("first_rival", "<=", second)
    .where((eb) => eb(eb("first_rival", "+", eb.ref("duels")), ">", second))
    .execute();
  return (await fieldsOf(db, id)).map(({ position }) => {
    const batch = batches.find(({ field }) => field === position);
    if (!batch) return undefined;
    const pick = <Item>(json: string): ByOutcome<Item> => {
      const [win, draw, loss] = at<ByOutcome<Item>>(JSON.parse(json), second - batch.first_rival);
      return a < b ? [win, draw, loss] : [loss, draw, win];
    };
    return { score: pick<number>(batch.scores), examples: pick<number[]>(batch.examples) };
  });
}

export async function duelScores(db: Queries, pair: Pair, readerId: number): Promise<TournamentDuel> {
  await requireTournament(db, pair.id, readerId);
  const duels = await duelsOf(db, pair);
  return {
    fields: duels.map((duel) => (duel ? { wins: duel.score[0], draws: duel.score[1], losses: duel.score[2] } : null)),
  };
}

export async function findExample(db: Queries, pair: Pair, query: ExampleQuery, reader: Reader): Promise<Example> {
  const { id, a, b } = pair;
  const { level } = await requireTournament(db, id, reader.id);
  const duel = (await duelsOf(db, pair))[query.field];
  const outcome = query.outcome ? OUTCOMES.indexOf(query.outcome) : duel?.score.indexOf(Math.max(...duel.score));
  const battle = duel?.examples[outcome ?? 0]?.[query.example];
  if (battle === undefined) {
    throw new Refusal(404, "no-such-battle", {
      en: "these two tanks have played no such battle",
      it: "questi due carri non hanno giocato una battaglia così",
    });
  }
  const entries = await db
    .selectFrom("tournament_entrants")
    .select(["player_id", "position", "name", "source"])
    .where("tournament_id", "=", id)
    .where("position", "in", [a, b])
    .orderBy("play_order")
    .orderBy("position")
    .execute();
  const tanks = entries.map(({ player_id, name, source }) => {
    if (name !== null && source !== null) return { name, source, shown: player_id === reader.id };
    throw new Refusal(410, "entrant-deleted", {
      en: "one of these tanks has been deleted, and its battles went with it",
      it: "uno di questi carri è stato eliminato, e con lui le sue battaglie",
    });
  });
  return {
    field: at(await fieldsOf(db, id), query.field).source,
    level,
    isMixed: isMixed(await chancesOf(db, id)),
    tanks,
    battle,
    reversed: at(entries, 0).position !== a,
  };
}

/** The champion comes first in it. */
export async function findFinal(db: Queries, id: number, reader: Reader): Promise<Example> {
  if ((await requireTournament(db, id, reader.id)).status !== "finished") {
    throw new Refusal(409, "not-finished", {
      en: "there is no final until the tournament has finished",
      it: "non c'è una finale finché il torneo non è concluso",
    });
  }
  // Equals go by name, as on the podium, and not by the order of entry.
  const entrants = await entrantsOf(db, id, reader.language);
  const standings = ranked(entrants.toSorted((one, other) => one.name.localeCompare(other.name, "en")));
  const pair = { id, a: at(standings, 0).position, b: at(standings, 1).position };
  const duels = await duelsOf(db, pair);
  return findExample(db, pair, finalAmong(duels.map((duel) => duel?.score)), reader);
}
