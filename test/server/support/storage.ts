import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { it, onTestFinished } from "vitest";
import type { Storage } from "../../../src/server/database/database.ts";

/** A cluster in which each test makes a database of its own. Without it, the suite runs on SQLite. */
export const POSTGRES = process.env.CASELLE_TEST_POSTGRES;

export async function onCluster(query: string): Promise<void> {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(query).finally(() => client.end());
}

export function freshFolder(): { folder: string } {
  const parent = mkdtempSync(join(tmpdir(), "caselle-"));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  return { folder: join(parent, "data") };
}

/** Empty storage of the kind under test, which goes away with the test. */
export async function freshStorage(): Promise<Storage> {
  if (!POSTGRES) return freshFolder();
  const name = `test_${randomBytes(8).toString("hex")}`;
  await onCluster(`create database ${name}`);
  onTestFinished(() => onCluster(`drop database ${name} with (force)`));
  return { url: new URL(name, POSTGRES).href };
}

/** For a test that PostgreSQL would change nothing in, so that it is not run twice. */
export const sqliteOnly = it.skipIf(POSTGRES);
