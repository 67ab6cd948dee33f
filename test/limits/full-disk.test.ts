import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checkBackup } from "../../src/server/backup/restore.ts";
import type { Client } from "../server/support/client.ts";
import { serve } from "../server/support/command.ts";
import { expectLevelToMatchHistory } from "../server/support/site.ts";
import { freshFolder } from "../server/support/storage.ts";
import { CLASS, finished, playedBeyond } from "../server/support/tournaments.ts";

/** Runs a command with a small disk of its own at `folder`, which takes its log too. */
const onSmallDisk = (folder: string) => [
  ...["unshare", "--map-root-user", "--mount", "sh", "-c"],
  ...['mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@" 2>>"$0/log"', folder],
];

it("a full disk gives a clear error, loses nothing acknowledged, and the server recovers by itself", async (test) => {
  const storage = freshFolder();
  mkdirSync(storage.folder);
  const [program, ...args] = onSmallDisk(storage.folder);
  test.skip(spawnSync(program, [...args, "true"]).status !== 0, "it needs Linux's user namespaces");
  const server = await serve(storage, ["--log-level", "debug"], [...onSmallDisk(storage.folder), process.execPath]);
  const disk = `/proc/${server.pid}/root${storage.folder}`;
  const { stranger } = server;
  const admin = await server.makeAdmin();
  for (const { name, strategy } of CLASS) await (await stranger.signUp(name)).use(strategy);
  const { code, token } = await stranger.ok("POST /tables", { board: { squares: 200 }, players: [..."abcdefgh"] });
  const tournament = await admin.ok("POST /tournaments", { entrants: CLASS.map(({ name }) => name) });
  await playedBeyond(admin, tournament.id);

  const battles: number[] = [];
  let dice: number[] = [];
  const fight = async () => {
    const answer = await admin.call("POST /battles");
    if (answer.status === 201) battles.push(answer.body.id);
    return answer;
  };
  const throwDie = async () => {
    const answer = await stranger.bearing(token).call(`POST /tables/${code}/throws`, { after: dice.length });
    dice = answer.body.dice ?? dice;
    return answer;
  };
  const expectAllKept = async (client: Client) => {
    expect((await client.ok(`GET /tables/${code}`)).dice).toEqual(dice);
    for (const id of battles) await client.ok(`GET /battles/${id}`);
    await expectLevelToMatchHistory(client, "Root");
  };
  await Promise.all([fight(), throwDie()]);

  const { name: backup } = await admin.ok("POST /admin/backups");
  const backups = () => readdirSync(`${disk}/backups`).filter((name) => !/daily|empty/.test(name));

  // With little room left, a backup gives up before it takes what play needs.
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(`${disk}/ballast`, Buffer.alloc(bavail * bsize - 2 ** 20, 1));
  expect((await admin.call("POST /admin/backups")).body.detail).toContain("disk is full, or nearly");
  expect((await fight()).status).toBe(201);

  expect(() => writeFileSync(`${disk}/ballast`, Buffer.alloc(16 * 2 ** 20, 1))).toThrow("ENOSPC");
  // The journal's file may have room left from earlier writes.
  const refusals = async () => (await Promise.all([fight(), throwDie()])).map(({ body }) => body.detail);
  await expect.poll(refusals, { interval: 0 }).toEqual(Array(2).fill(expect.stringContaining("disk is full")));
  // The log's last block, too, has to fill up.
  for (let count = 0; count < 50; count++) await expectAllKept(stranger);
  expect(await admin.refusal("POST /admin/backups")).toBe("503 backup-failed");
  expect((await admin.ok("GET /admin/status")).backups.failure.cause).toContain("disk is full");
  expect(backups()).toEqual([backup]);
  await checkBackup(`${disk}/backups/${backup}`);

  rmSync(`${disk}/ballast`);
  expect([(await fight()).status, (await throwDie()).status]).toEqual([201, 200]);
  expect((await finished(admin, tournament.id)).progress.done).toBe(890_880);
  await stranger.ok("GET /health");
  await expect.poll(() => readFileSync(`${disk}/log`, "utf8").includes("/health")).toBe(true);

  const copy = freshFolder();
  process.kill(server.pid, "SIGSTOP");
  cpSync(disk, copy.folder, { recursive: true });
  await expectAllKept((await serve(copy)).stranger);
});
