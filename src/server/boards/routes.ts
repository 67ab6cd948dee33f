import type { PublishedBoard } from "../../api/boards.ts";
import { type Board, kindOf } from "../../goose/board.ts";
import { parseBoard, printBoard } from "../../goose/board-file.ts";
import { BOARD_NAMES } from "../../goose/built-in-boards.ts";
import { isoTime, type Moment, type Queries, type Row } from "../database/schema.ts";
import type { Router } from "../http/router.ts";
import { nameKey, nameTaken } from "../players/names.ts";
import { writeAs } from "../players/players.ts";
import { inKey, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

function publishedBoard({ id, name, kind, source, published_at }: Row<"boards">): PublishedBoard {
  return { id, name, kind, source, publishedAt: isoTime(published_at) };
}

async function listBoards(db: Queries): Promise<PublishedBoard[]> {
  return (await db.selectFrom("boards").selectAll().orderBy("id").execute()).map(publishedBoard);
}

async function publishBoard(db: Queries, source: string, now: Moment): Promise<PublishedBoard> {
  const board = inKey("source", () => parseBoard(source));
  const name = board.name?.trim() ?? "";
  // The board's own JSON can spell out characters that a request is not allowed to hold.
  if (name === "" || /[\p{Cc}\p{Surrogate}]/u.test(name)) {
    const text = { en: "give the board a name to publish it", it: "dai un nome al tabellone per pubblicarlo" };
    throw new Refusal(400, "bad-name", text, { key: "source" });
  }
  const key = nameKey(name);
  if (BOARD_NAMES.some((builtIn) => builtIn === key) || (await findBoardNamed(db, name)))
    throw nameTaken(name, "source");
  const row = { name, name_key: key, kind: kindOf(board) ?? null, source: printBoard(board), published_at: now };
  return publishedBoard(await db.insertInto("boards").values(row).returningAll().executeTakeFirstOrThrow());
}

async function withdrawBoard(db: Queries, id: number): Promise<void> {
  await requireBoard(db, id);
  await db.deleteFrom("boards").where("id", "=", id).execute();
}

export async function findBoardNamed(db: Queries, name: string): Promise<Board | undefined> {
  const row = await db.selectFrom("boards").select("source").where("name_key", "=", nameKey(name)).executeTakeFirst();
  return row && parseBoard(row.source);
}

export async function requireBoard(db: Queries, id: number): Promise<Board> {
  const row = await db.selectFrom("boards").select("source").where("id", "=", id).executeTakeFirst();
  if (row) return parseBoard(row.source);
  throw new Refusal(404, "no-such-board", {
    en: "there is no such board: it may have been withdrawn",
    it: "questo tabellone non esiste: forse è stato ritirato",
  });
}

export function boardRoutes(router: Router, services: Services): void {
  router.on("GET /boards", async () => ({ boards: await listBoards(services.database.read) }));

  router.on("POST /boards", ({ once, player, body }) =>
    once((services) => writeAs(services, player, ({ db, now }) => publishBoard(db, body.source, now))),
  );

  router.on("DELETE /boards/:id", ({ player, params }) =>
    writeAs(services, player, ({ db }) => withdrawBoard(db, params.id)),
  );
}
