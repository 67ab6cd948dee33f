import { tidyCode } from "../../api/codes.ts";
import { FOUNDER, HOUR, MAX_TABLE_THROWS, MAX_TABLES_PER_ADDRESS, TABLE_HOURS } from "../../api/limits.ts";
import type { Received } from "../../api/routes.ts";
import type { Localized } from "../../base/language.ts";
import type { Board } from "../../goose/board.ts";
import { boardFor, printBoard } from "../../goose/board-file.ts";
import { RULES_VERSION } from "../../goose/engine.ts";
import { requireChoice } from "../../goose/game.ts";
import type { Level } from "../../goose/level.ts";
import { findBoardNamed, requireBoard } from "../boards/routes.ts";
import { unusedCode } from "../codes.ts";
import type { Announce } from "../database/database.ts";
import { tableTopic } from "../database/hub.ts";
import type { Moment, Queries } from "../database/schema.ts";
import { inKey, Refusal } from "../refusal.ts";
import { digestOf, newToken } from "../secrets.ts";
import type { Services } from "../services.ts";
import { gameOf } from "./games.ts";
import { withMoves, withThrow } from "./play.ts";
import { requireWaiting, started } from "./rounds.ts";
import { hostedBy, requireDevice, requireHost, withSeats } from "./seating.ts";
import { expiryFrom, type GooseTable, requireTable, rowOf } from "./store.ts";

const NEW_TABLES = "new-tables";

type NewTable = Received<"POST /tables", "body">;
type Settings = Received<"PATCH /tables/:code", "body">;

/** The text of the chosen board. A table keeps its own copy, whatever becomes of the original. */
async function boardText(db: Queries, level: Level, board: Settings["board"]): Promise<string> {
  let chosen: Board | string | undefined;
  if (typeof board === "number") chosen = await requireBoard(db, board);
  else if (typeof board === "string") chosen = (await findBoardNamed(db, board)) ?? board;
  else chosen = board;
  return printBoard(inKey("board", () => boardFor(level, chosen)));
}

export async function withSettings(db: Queries, table: GooseTable, settings: Settings): Promise<GooseTable> {
  const { level = table.level, byLot = table.byLot, realDice = table.realDice } = settings;
  const keepsBoard = settings.level === undefined && settings.board === undefined;
  if (keepsBoard && settings.choice === undefined) return { ...table, byLot, realDice };
  requireWaiting(table);
  const choice = inKey("choice", () => requireChoice(level, settings.choice ?? (table.choice && level !== "classic")));
  const board = keepsBoard ? table.board : await boardText(db, level, settings.board);
  return { ...table, level, board, choice, byLot, realDice };
}

/** Goes on with a game that was begun elsewhere, in the order of play that it had. */
function resumed(waitingTable: GooseTable, { dice, keep }: NewTable, now: Moment): GooseTable {
  const table = { ...started({ ...waitingTable, byLot: false }, now), byLot: waitingTable.byLot };
  const played = table.choice ? 2 * keep.length : dice.length;
  if (played > dice.length || (keep.length > 0 && !table.choice) || dice.length - played > 2) {
    throw wrongDice({
      en: '"keep" needs a choice, and then has one face for each two dice, but for two that are on offer',
      it: '"keep" richiede la scelta, e ha una faccia ogni due dadi, tranne i due ancora da scegliere',
    });
  }
  const moved = inKey("dice", () => withMoves(table, dice.slice(0, played).join(""), keep.join(""), now));
  const offered = dice.slice(played);
  if (gameOf(moved).moves.length + offered.length / 2 > MAX_TABLE_THROWS) {
    throw wrongDice({
      en: `an online game ends after ${MAX_TABLE_THROWS} throws`,
      it: `una partita online finisce dopo ${MAX_TABLE_THROWS} tiri`,
    });
  }
  if (offered.length === 0) return moved;
  inKey("dice", () => gameOf(moved).requireThrow(offered));
  return withThrow(moved, offered, now);
}

const wrongDice = (text: Localized): Refusal => new Refusal(400, "wrong-value", text, { key: "dice" });

function opened(waitingTable: GooseTable, setup: NewTable, now: Moment): GooseTable {
  const { waiting, dice, keep } = setup;
  if (dice.length + keep.length === 0) return waiting ? waitingTable : started(waitingTable, now);
  if (!waiting) return resumed(waitingTable, setup, now);
  throw wrongDice({ en: "a waiting room has no dice yet", it: "in sala d'attesa non ci sono ancora dadi" });
}

export async function openTable(
  { database, now }: Services,
  setup: NewTable,
  address: string,
): Promise<{ table: GooseTable; token: string }> {
  const token = newToken();
  const seating = withSeats(hostedBy(token, now()), FOUNDER, setup.players);
  const board = await boardText(database.read, setup.level, setup.board);
  const choice = inKey("choice", () => requireChoice(setup.level, setup.choice));
  return database.write(NEW_TABLES, async (db, announce) => {
    const waitingTable: GooseTable = {
      code: await unusedCode(db, "goose_tables"),
      revision: 1,
      round: 1,
      rules: RULES_VERSION,
      status: "waiting",
      level: setup.level,
      board,
      seating,
      byLot: setup.byLot,
      realDice: setup.realDice,
      choice,
      dice: "",
      keep: "",
      offered: undefined,
      turnSince: now(),
      address_hash: digestOf(address),
      expires_at: expiryFrom(now()),
    };
    const table = opened(waitingTable, setup, now());
    await makeRoom(db, announce, table.address_hash, now());
    await db.insertInto("goose_tables").values(rowOf(table)).execute();
    return { table, token };
  });
}

const SPARE_AFTER = 3 * HOUR;

/** When an address is at its limit, the oldest table that is finished or long idle makes way. */
async function makeRoom(db: Queries, announce: Announce, addressHash: string, now: Moment): Promise<void> {
  const held = await db
    .selectFrom("goose_tables")
    .select(["code", "status", "revision", "expires_at"])
    .where("address_hash", "=", addressHash)
    .where("expires_at", ">", now)
    .orderBy("expires_at")
    .execute();
  if (held.length < MAX_TABLES_PER_ADDRESS) return;
  const isSpare = ({ status, expires_at }: (typeof held)[number]): boolean =>
    status === "won" || status === "drawn" || expires_at <= expiryFrom(now - SPARE_AFTER);
  for (const { code, revision } of held.filter(isSpare)) {
    // The table's own lock is not held here, so a rematch may have begun.
    const unchanged = db.deleteFrom("goose_tables").where("code", "=", code).where("revision", "=", revision);
    if ((await unchanged.executeTakeFirstOrThrow()).numDeletedRows > 0n) return announce(tableTopic(code));
  }
  throw new Refusal(429, "too-many-tables", {
    en: `this network has ${MAX_TABLES_PER_ADDRESS} tables open: finish or close one. An idle table closes after ${TABLE_HOURS} hours`,
    it: `questa rete ha già ${MAX_TABLES_PER_ADDRESS} tavoli aperti: finiscine o chiudine uno. Un tavolo fermo si chiude dopo ${TABLE_HOURS} ore`,
  });
}

export function closeTable({ database, now }: Services, code: string, token: string): Promise<void> {
  const topic = tableTopic(tidyCode(code));
  return database.write(topic, async (db, announce) => {
    const table = await requireTable(db, code, now());
    requireHost(table.seating, requireDevice(table.seating, token));
    await db.deleteFrom("goose_tables").where("code", "=", table.code).execute();
    announce(topic);
  });
}
