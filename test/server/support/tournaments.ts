import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import type { Tournament } from "../../../src/api/tournaments.ts";
import { createPlayer } from "../../../src/server/accounts/sign-up.ts";
import { ARENA, type Database } from "../../../src/server/database/database.ts";
import type { Client } from "./client.ts";

export interface Entry {
  readonly name: string;
  readonly strategy: string;
}

const folder = new URL("../../cases/class/", import.meta.url);
export const CLASS: readonly Entry[] = readdirSync(folder)
  .sort()
  .map((file) => ({ name: file.replace(".tank", ""), strategy: readFileSync(new URL(file, folder), "utf8") }));

export const CLASS_STANDINGS = JSON.parse(readFileSync("test/cases/class-standings.json", "utf8")).standings;

/** It asks hundreds of questions in every turn, and never ends a battle early. */
export const DAWDLER = `${`if ${Array(8).fill("chance 1%").join(" and ")} then turn left\n`.repeat(40)}otherwise wait`;

export const namesOf = (entries: readonly Entry[]): string[] => entries.map(({ name }) => name);

/** Players who cannot sign in, which saves hashing a password for each. */
export function addTanks(database: Database, entries: readonly Entry[]): Promise<void> {
  return database.write(ARENA, async (db) => {
    for (const { name, strategy } of entries) {
      const id = await createPlayer(db, { name, passwordHash: "", language: "en" }, false, Date.now());
      await db.updateTable("strategies").set({ source: strategy }).where("player_id", "=", id).execute();
    }
  });
}

async function until(client: Client, id: number, holds: (tournament: Tournament) => boolean): Promise<Tournament> {
  const read = (): Promise<Tournament> => client.ok(`GET /tournaments/${id}`);
  await expect.poll(read, { timeout: 150_000 }).toSatisfy(holds);
  return read();
}

export async function finished(client: Client, id: number): Promise<Tournament> {
  const tournament = await until(client, id, ({ status }) => status !== "running");
  expect(tournament.status).toBe("finished");
  return tournament;
}

/** Waits until more than `done` battles have been played. */
export function playedBeyond(client: Client, id: number, done = 0): Promise<Tournament> {
  return until(client, id, ({ progress }) => progress.done > done);
}
