import { describe, expect, it } from "vitest";
import { league } from "../../src/tanks/index.ts";
import { run, serve, work } from "./support/command.ts";
import { answersTo, fillSite, signInAda } from "./support/sample.ts";
import { openSite } from "./support/site.ts";
import { freshFolder, freshStorage, POSTGRES } from "./support/storage.ts";
import { addTanks, CLASS, finished, namesOf, playedBeyond } from "./support/tournaments.ts";

const NO_THREADS = ["--threads", "0"];

describe.runIf(POSTGRES)("several machines on PostgreSQL", () => {
  it("lose a server and a worker in mid-tournament and mid-game, and go on", async () => {
    const site = await openSite({ threads: 0 });
    const { headers } = await site.makeAdmin();
    const entries = [...CLASS, ...CLASS.map(({ name, strategy }) => ({ name: `${name} twin`, strategy }))];
    await addTanks(site.database, entries);
    await site.close();
    const { storage } = site;
    const [doomed, survivor, doomedWorker, worker] = await Promise.all([
      serve(storage, NO_THREADS),
      serve(storage, NO_THREADS),
      work(storage),
      work(storage),
    ]);
    const admin = survivor.stranger.with(headers);

    const game = { board: { squares: 200 }, players: ["Ada", "Bo"] };
    const { code, token } = await doomed.stranger.ok("POST /tables", game);
    const table = await survivor.stranger.watch(`/tables/${code}/live`);
    const diceSeen = () => table.messages.findLast((message) => message.type === "table")?.table.dice;
    for (const after of [0, 1]) await doomed.stranger.bearing(token).ok(`POST /tables/${code}/throws`, { after });
    const { moves } = await doomed.stranger.ok(`GET /tables/${code}`);
    await expect.poll(diceSeen).toEqual(moves.flatMap((move: { dice: number[] }) => move.dice));

    const { id } = await doomed.stranger.with(headers).ok("POST /tournaments", { entrants: namesOf(entries) });
    const { messages } = await admin.watch(`/tournaments/${id}/live`);
    await playedBeyond(admin, id, 500_000);
    await Promise.all([doomed.stop("SIGKILL"), doomedWorker.stop("SIGKILL")]);
    expect((await admin.ok(`GET /tournaments/${id}`)).status).toBe("running");
    const heard = messages.length;

    for (const after of [1, 2]) await survivor.stranger.bearing(token).ok(`POST /tables/${code}/throws`, { after });
    expect((await survivor.stranger.ok(`GET /tables/${code}`)).moves).toMatchObject([...moves, {}]);
    await expect.poll(diceSeen).toHaveLength(3);

    const { standings } = await finished(admin, id);
    expect(messages.length).toBeGreaterThan(heard);
    expect(await worker.stop("SIGTERM")).toMatchObject({ status: 0, stderr: "" });
    expect(standings).toEqual(league(entries).standings);
  });

  it("share sessions, lobbies and open tournaments", async () => {
    const one = await openSite();
    const two = await openSite({ storage: one.storage });
    const [ada, bo] = [await one.stranger.signUp("Ada"), await two.stranger.signUp("Bo")];
    const lobby = await ada.ok("POST /lobbies");
    const { id } = await ada.ok("POST /tournaments");
    const feeds = [await ada.watch(`/lobbies/${lobby.code}/live`), await ada.watch(`/tournaments/${id}/live`)];
    await bo.ok(`PUT /lobbies/${lobby.code}/me`, { ready: true });
    await bo.ok("POST /tournaments/join", { code: (await ada.ok(`GET /tournaments/${id}`)).code });
    for (const { messages } of feeds) await expect.poll(() => messages.length).toBeGreaterThan(1);

    const adaElsewhere = two.stranger.with(ada.headers);
    expect((await adaElsewhere.ok(`POST /lobbies/${lobby.code}/start`)).battle).not.toBeNull();
    await adaElsewhere.ok(`POST /tournaments/${id}/start`);
    await finished(ada, id);
    await adaElsewhere.ok("DELETE /sessions/current");
    expect(await ada.refusal("GET /tournaments")).toBe("401 not-signed-in");
  });

  it("take over a data folder with `caselle move`, and finish its tournament", async () => {
    const [source, target] = [freshFolder(), await freshStorage()];
    const filled = await openSite({ storage: source });
    const maker = await filled.makeAdmin();
    const paths = await fillSite({ ...filled, makeAdmin: async () => maker });
    await filled.close();
    // With no threads, so that the tournament is still to be played.
    const old = await openSite({ storage: source, threads: 0 });
    const admin = old.stranger.with(maker.headers);
    const entries = CLASS.slice(0, 5);
    await addTanks(old.database, entries);
    const { id } = await admin.ok("POST /tournaments", { entrants: namesOf(entries) });
    const ada = await signInAda(old.stranger);
    const before = await answersTo(ada, paths);
    await old.close();

    const move = () => run(target, ["move", "--data", source.folder, "--json"]);
    expect(JSON.parse((await move()).stdout)).toMatchObject({ ...source, accounts: 8 });
    expect(await move()).toMatchObject({ status: 1, stderr: expect.stringContaining("nothing was changed") });
    const { stranger } = await openSite({ storage: target });
    expect(await answersTo(stranger.with(ada.headers), paths)).toEqual(before);
    const movedAdmin = stranger.with(admin.headers);
    expect((await finished(movedAdmin, id)).standings).toEqual(league(entries).standings);
    expect(await movedAdmin.ok("POST /tournaments")).toEqual({ id: id + 1 });
  });
});
