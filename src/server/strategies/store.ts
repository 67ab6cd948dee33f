import { MAX_STRATEGIES } from "../../api/limits.ts";
import type { StrategyChange, StrategySummary, StrategyWithSource } from "../../api/strategies.ts";
import { playerTopic } from "../database/hub.ts";
import { isoTime, type Moment, type Queries, type Row } from "../database/schema.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { teaches } from "../players/sight.ts";
import { Refusal, staleRevision } from "../refusal.ts";
import { withinAllowance } from "./allowance.ts";
import { addVersions, type SavedText } from "./versions.ts";

type StrategyRow = Row<"strategies">;

export interface NewStrategy {
  readonly name: string;
  readonly source: string;
  readonly draft?: string | null;
  /** Oldest first, and ending with `source`. By default, `source` alone. */
  readonly history?: readonly SavedText[];
}

export function strategySummary(row: Omit<StrategyRow, "source">, owner: PlayerRow): StrategySummary {
  const { id, name, version, revision, draft, updated_at } = row;
  const active = id === owner.active_strategy_id;
  return { id, name, active, version, revision, hasDraft: draft !== null, updatedAt: isoTime(updated_at) };
}

export function strategyWithSource(row: StrategyRow, owner: PlayerRow): StrategyWithSource {
  return { ...strategySummary(row, owner), source: row.source, draft: row.draft };
}

export async function listStrategies(db: Queries, owner: PlayerRow): Promise<StrategySummary[]> {
  const rows = await db
    .selectFrom("strategies")
    .select(["id", "player_id", "name", "draft", "version", "revision", "updated_at"])
    .where("player_id", "=", owner.id)
    .orderBy("id")
    .execute();
  return rows.map((row) => strategySummary(row, owner));
}

/** Another player's strategy is answered like one that does not exist. */
export async function requireStrategy(db: Queries, owner: Pick<PlayerRow, "id">, id: number): Promise<StrategyRow> {
  const owned = db.selectFrom("strategies").selectAll().where("player_id", "=", owner.id);
  const row = await owned.where("id", "=", id).executeTakeFirst();
  if (row) return row;
  throw new Refusal(404, "no-such-strategy", {
    en: "you have no such strategy",
    it: "questa strategia non è tra le tue",
  });
}

export async function requireRoomForStrategies(db: Queries, ownerId: number, count: number): Promise<void> {
  const owned = await db.selectFrom("strategies").select("id").where("player_id", "=", ownerId).execute();
  if (owned.length + count <= MAX_STRATEGIES) return;
  throw new Refusal(409, "too-many-strategies", {
    en: `an account holds at most ${MAX_STRATEGIES} strategies: delete some first`,
    it: `un account contiene al massimo ${MAX_STRATEGIES} strategie: prima eliminane qualcuna`,
  });
}

export async function addStrategy(db: Queries, ownerId: number, added: NewStrategy, now: Moment): Promise<StrategyRow> {
  await requireRoomForStrategies(db, ownerId, 1);
  const { name, source, draft = null, history = [{ source, savedAt: now }] } = added;
  const row = await db
    .insertInto("strategies")
    .values({ player_id: ownerId, name, source, draft, version: history.length, revision: 1, updated_at: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await addVersions(db, row.id, 1, history);
  return row;
}

export async function changeStrategy(write: PlayerWrite, id: number, change: StrategyChange): Promise<StrategyRow> {
  const { db, player, now } = write;
  const old = await requireStrategy(db, player, id);
  if (change.revision !== old.revision) throw staleRevision();
  const {
    name = old.name,
    source = old.source,
    draft: typed = change.source === undefined ? old.draft : null,
  } = change;
  const draft = typed === source ? null : typed;
  if (name === old.name && source === old.source && draft === old.draft) return old;

  const version = old.version + (source === old.source ? 0 : 1);
  if (version > old.version) {
    await withinAllowance(write, [source], () => addVersions(db, id, version, [{ source, savedAt: now }]));
  }
  const changes = { name, source, draft, version, revision: old.revision + 1, updated_at: now };
  await db.updateTable("strategies").set(changes).where("id", "=", id).execute();
  write.announce(playerTopic(player.id));
  return { ...old, ...changes };
}

export async function deleteStrategy({ db, announce, player }: PlayerWrite, id: number): Promise<void> {
  await requireStrategy(db, player, id);
  if (id === player.active_strategy_id) {
    throw new Refusal(409, "strategy-active", {
      en: "this strategy fights for your tank: choose another one first",
      it: "questa strategia combatte per il tuo carro: prima scegline un'altra",
    });
  }
  await db.deleteFrom("strategies").where("id", "=", id).execute();
  announce(playerTopic(player.id));
}

export async function activateStrategy({ db, announce, player }: PlayerWrite, id: number): Promise<StrategySummary> {
  const strategy = await requireStrategy(db, player, id);
  await db.updateTable("players").set({ active_strategy_id: id }).where("id", "=", player.id).execute();
  announce(playerTopic(player.id));
  return strategySummary(strategy, { ...player, active_strategy_id: id });
}

/** The player among whose strategies one is looked for: its owner if the reader teaches them, or else the reader. */
export async function ownerToRead(db: Queries, reader: PlayerRow, strategyId: number): Promise<PlayerRow> {
  const owner = await db
    .selectFrom("strategies")
    .innerJoin("players", "players.id", "strategies.player_id")
    .selectAll("players")
    .where("strategies.id", "=", strategyId)
    .executeTakeFirst();
  return owner && (await teaches(db, reader, owner.class_id)) ? owner : reader;
}
