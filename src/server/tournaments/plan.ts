import { ADMIN_BATTLE_BUDGET, BATTLE_BUDGET, MIN_ENTRANTS } from "../../api/tournament-limits.ts";
import { localized } from "../../base/language.ts";
import { countStarts, isMixed, MOST_EXACT_STARTS, pairsAmong, SAMPLE_SIZE } from "../../tanks/duel/starts.ts";
import { parseField } from "../../tanks/field/field.ts";
import { addBatches, RIVALS_IN_A_BATCH, type Write } from "../batches.ts";
import { flag, type Queries } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import { fieldsOf, tournamentTopic } from "./store.ts";

/** All that a tournament's size depends on. */
export interface Plan {
  /** By entrant, whether its strategy uses `chance`. */
  readonly chances: readonly boolean[];
  /** By field, how many starts a duel has. */
  readonly starts: readonly number[];
}

export async function chancesOf(db: Queries, id: number): Promise<boolean[]> {
  const entrants = db.selectFrom("tournament_entrants").select("has_chance").where("tournament_id", "=", id);
  return (await entrants.orderBy("position").execute()).map(({ has_chance }) => has_chance === 1);
}

export async function planOf(db: Queries, id: number): Promise<Plan> {
  return {
    chances: await chancesOf(db, id),
    starts: (await fieldsOf(db, id)).map(({ source }) => countStarts(parseField(source))),
  };
}

function battlesIn({ chances, starts }: Plan): number {
  const playsAll = !chances.includes(true) || isMixed(chances);
  const onField = (count: number): number =>
    pairsAmong(chances.length) * (playsAll && count <= MOST_EXACT_STARTS ? count : SAMPLE_SIZE);
  return starts.reduce((sum, count) => sum + onField(count), 0);
}

export function requireWithinBudget(plan: Plan, isAdmin: boolean): void {
  const budget = isAdmin ? ADMIN_BATTLE_BUDGET : BATTLE_BUDGET;
  const battles = battlesIn(plan);
  if (battles <= budget) return;
  const perPair = battles / pairsAmong(plan.chances.length);
  let most = MIN_ENTRANTS;
  while (pairsAmong(most + 1) * perPair <= budget) most++;
  const [asked, allowed] = [battles, budget].map((count) => localized((language) => count.toLocaleString(language)));
  const fields = plan.starts.length > 1 ? { en: "fewer fields", it: "meno campi" } : SMALLER_ZONES;
  throw new Refusal(422, "over-budget", {
    en: `this tournament would take ${asked?.en} battles, and the budget is ${allowed?.en}: reduce the entrants to ${most}, or choose ${fields.en}`,
    it: `questo torneo richiederebbe ${asked?.it} battaglie, e il limite è ${allowed?.it}: riduci i partecipanti a ${most}, oppure scegli ${fields.it}`,
  });
}

const SMALLER_ZONES = { en: "a field with smaller starting zones", it: "un campo con zone di partenza più piccole" };

/** Lays out every duel as still to be played, in place of any that were. */
export async function layOut(write: Write, id: number, plan: Plan): Promise<void> {
  const { db, announce } = write;
  const battles = battlesIn(plan);
  await db.deleteFrom("tournament_batches").where("tournament_id", "=", id).execute();
  await db.updateTable("tournament_entrants").set(NO_SCORE).where("tournament_id", "=", id).execute();
  const count = plan.chances.length;
  const batches = [];
  for (const field of plan.starts.keys()) {
    // Everybody meets one run of rivals before the next run begins, so a thread has those rivals ready.
    for (let from = 0; from < count; from += RIVALS_IN_A_BATCH) {
      const to = Math.min(from + RIVALS_IN_A_BATCH, count);
      for (let entrant = 0; entrant < to - 1; entrant++) {
        const first_rival = Math.max(from, entrant + 1);
        const rivals = to - first_rival;
        batches.push({ tournament_id: id, field, entrant, first_rival, rivals, size: battles });
      }
    }
  }
  const exact = flag(!plan.chances.includes(true) && plan.starts.every((starts) => starts <= MOST_EXACT_STARTS));
  const sized = db.updateTable("tournaments").set({ exact, battles, played: 0 }).where("id", "=", id);
  await addBatches(write, (await sized.returning("owner_id").executeTakeFirstOrThrow()).owner_id ?? 0, batches);
  announce(tournamentTopic(id));
}

const NO_SCORE = { wins: 0, draws: 0, losses: 0 } as const;
