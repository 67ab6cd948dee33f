import { expect, it } from "vitest";
import { offerSlice } from "../../src/server/batches.ts";
import { ARENA } from "../../src/server/database/database.ts";
import { countFailure, loadSlice, saveSlice } from "../../src/server/playing/slices.ts";
import { playSlice } from "../../src/shared/tournament/slice.ts";
import { builtInField, league, printField } from "../../src/tanks/index.ts";
import { tempFile } from "../cli/run.ts";
import { run, serve } from "./support/command.ts";
import { IDLER, openSite, WINNER } from "./support/site.ts";
import { freshFolder, freshStorage, sqliteOnly } from "./support/storage.ts";
import { addTanks, CLASS, CLASS_STANDINGS, DAWDLER, finished, namesOf, playedBeyond } from "./support/tournaments.ts";

/** A tournament that has started, on a server that plays none of it. */
async function unplayed(entries = CLASS) {
  const site = await openSite({ threads: 0 });
  const admin = await site.makeAdmin();
  await addTanks(site.database, entries);
  const { id } = await admin.ok("POST /tournaments", { entrants: namesOf(entries) });
  async function nextSlice() {
    const job = await site.database.write(ARENA, (db) => offerSlice(db, site.now()));
    const slice = job && (await loadSlice(site.database.read, job));
    if (!slice) throw new Error("nothing is left to play");
    return { job, slice };
  }
  return { ...site, admin, id, nextSlice };
}

sqliteOnly("a batch comes out the same wherever its slices stop", () => {
  const field = printField(builtInField("open"));
  const batch = { field, level: 1, entrant: WINNER, rivals: [IDLER, `if chance 30% then turn left\n${WINNER}`] };
  const fresh = () => ({ scores: [], examples: [], duels: 0, played: 0 });
  let { progress } = playSlice({ ...batch, progress: fresh(), milliseconds: 0 });
  expect(progress.duels).toBe(0);
  while (progress.duels < 2) ({ progress } = playSlice({ ...batch, progress, milliseconds: 0 }));
  expect(progress).toEqual(playSlice({ ...batch, progress: fresh(), milliseconds: Infinity }).progress);
});

it("a slice that is played twice counts once", async () => {
  const entries = CLASS.slice(0, 3);
  const { database, admin, id, nextSlice, storage } = await unplayed(entries);
  const { job, slice } = await nextSlice();
  const played = playSlice({ ...slice, milliseconds: Infinity });
  const save = () => database.write(ARENA, (db, announce) => saveSlice({ db, announce, now: 0 }, job, played));
  await Promise.all([save(), save()]);
  expect((await admin.ok(`GET /tournaments/${id}`)).progress).toEqual({ done: 4096, total: 6144 });
  await openSite({ storage });
  expect((await finished(admin, id)).standings).toEqual(league(entries).standings);
});

it("a slice that keeps failing ends its tournament", async () => {
  const { database, admin, id, nextSlice } = await unplayed(CLASS.slice(0, 2));
  const { job } = await nextSlice();
  for (const status of ["running", "running", "failed"]) {
    await database.write(ARENA, (db, announce) => countFailure({ db, announce, now: 0 }, job));
    expect((await admin.ok(`GET /tournaments/${id}`)).status).toBe(status);
  }
});

it("a cancelled tournament takes no more results", async () => {
  const { database, admin, id, nextSlice, now } = await unplayed(CLASS.slice(0, 4));
  const { job, slice } = await nextSlice();
  const cancelled = await admin.ok(`POST /tournaments/${id}/cancel`);
  expect(cancelled.status).toBe("cancelled");
  await database.write(ARENA, (db, announce) => saveSlice({ db, announce, now: 0 }, job, playSlice(slice)));
  expect(await database.write(ARENA, (db) => offerSlice(db, now()))).toBeUndefined();
  expect(await admin.ok(`POST /tournaments/${id}/cancel`)).toEqual(cancelled);
  expect(await admin.refusal(`POST /tournaments/${id}/start`)).toBe("409 tournament-closed");
});

it("owners take turns, however many tournaments each has", async () => {
  const { database, admin, stranger, nextSlice } = await unplayed();
  for (const _more of [1, 2, 3]) await admin.ok("POST /tournaments", { entrants: namesOf(CLASS) });
  for (const _slice of [1, 2, 3]) await nextSlice();
  const ada = await stranger.signUp("Ada");
  await database.write(ARENA, (db) => db.updateTable("players").set({ admin: 1 }).where("name", "=", "Ada").execute());
  await ada.ok("POST /tournaments", { entrants: namesOf(CLASS), level: 2 });
  const levels = [];
  while (levels.length < 6) levels.push((await nextSlice()).slice.level);
  expect(levels).toEqual([1, 2, 1, 2, 1, 2]);
});

it("one thread finishes a player's tournament in the middle of another's very slow duel", async () => {
  const { stranger, makeAdmin, database } = await openSite({ threads: 1 });
  const admin = await makeAdmin();
  const slow = ["A", "B", "C"].map((name) => ({ name, strategy: DAWDLER }));
  await addTanks(database, slow);
  const hog = await admin.ok("POST /tournaments", { entrants: namesOf(slow) });
  const [ada, bo] = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
  const { id } = await ada.ok("POST /tournaments");
  await bo.ok("POST /tournaments/join", { code: (await ada.ok(`GET /tournaments/${id}`)).code });
  await playedBeyond(admin, hog.id);
  await ada.ok(`POST /tournaments/${id}/start`);
  await finished(ada, id);
  expect((await admin.ok(`GET /tournaments/${hog.id}`)).status).toBe("running");
});

it("a tournament goes on after SIGKILL, and after a restore", async () => {
  const { storage, admin, id, close } = await unplayed();
  await close();
  let done = 0;
  for (const _kill of [1, 2]) {
    const { stranger, stop } = await serve(storage, ["--threads", "1"]);
    const tournament = await playedBeyond(stranger.with(admin.headers), id, done);
    await stop("SIGKILL");
    expect(tournament.status).toBe("running");
    done = tournament.progress.done;
  }
  const [file, copy] = [tempFile("midway.caselle"), await freshStorage()];
  expect((await run(storage, ["backup", file])).status).toBe(0);
  expect((await run(copy, ["restore", file])).status).toBe(0);
  for (const resumed of [storage, copy]) {
    const { stranger, passTime } = await openSite({ storage: resumed });
    // The dead process's slices are offered again once their lease is over.
    passTime(60_000);
    expect((await finished(stranger.with(admin.headers), id)).standings).toEqual(CLASS_STANDINGS);
  }
});

sqliteOnly("what needs PostgreSQL says so", async () => {
  for (const args of [["worker"], ["move"]]) {
    expect(await run({ url: "" }, args)).toMatchObject({ status: 2, stderr: expect.stringContaining("DATABASE_URL") });
  }
  const threadless = await run(freshFolder(), ["serve", "--threads", "0"]);
  expect(threadless).toMatchObject({ status: 2, stderr: expect.stringContaining("PostgreSQL") });
});
