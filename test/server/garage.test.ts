import { expect, it } from "vitest";
import { MAX_STRATEGIES, MAX_VERSIONS } from "../../src/api/limits.ts";
import { STARTER_NAME, starterSource } from "../../src/api/starter.ts";
import type { Client } from "./support/client.ts";
import { IDLER, openLadder, openSite, WINNER } from "./support/site.ts";

const newPlayer = async () => (await openSite()).stranger.signUp("Ada");
const savedAt = "2020-01-01T00:00:00.000Z";

async function history(player: Client, id: number): Promise<string[]> {
  return (await player.ok(`GET /strategies/${id}/versions`)).versions.map(({ source }: { source: string }) => source);
}

it("keeps a strategy as it was typed, for its owner alone", async () => {
  const { stranger } = await openSite();
  const [ada, bo] = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
  const source = "\ufeff# è mia\r\nALTRIMENTI  spara.\r\n";
  const { id } = await ada.ok("POST /strategies", { name: "Mine", source });
  expect(await ada.ok(`GET /strategies/${id}`)).toMatchObject({ id, name: "Mine", source, active: false });
  expect(await bo.refusal(`GET /strategies/${id}`)).toBe("404 no-such-strategy");
  expect(await bo.refusal("PUT /me/active-strategy", { id })).toBe("404 no-such-strategy");
});

it("says where a strategy is wrong, in the caller's language, and stores nothing", async () => {
  const ada = (await newPlayer()).with({ "accept-language": "it" });
  const { status, body } = await ada.call("POST /strategies", { name: "Bad", source: "# one\notherwise shot" });
  expect([status, body.key, body.line, body.column]).toEqual([400, "source", 2, 11]);
  expect(body.detail).toContain('forse intendevi "shoot"');
  expect(await ada.refusal("POST /strategies", { name: "Big", source: "#".repeat(65_537) })).toBe("400 too-large");
  expect((await ada.ok("GET /strategies")).strategies).toHaveLength(1);
});

it("saves a version for each new text, and none for a rename or the same text", async () => {
  const ada = await newPlayer();
  const id = await ada.use(IDLER);
  await ada.ok(`PATCH /strategies/${id}`, { revision: 1, source: WINNER });
  await ada.ok(`PATCH /strategies/${id}`, { revision: 2, source: WINNER });
  const renamed = await ada.ok(`PATCH /strategies/${id}`, { revision: 2, name: "Better" });
  expect(renamed).toMatchObject({ name: "Better", version: 2, revision: 3, source: WINNER });
  expect(await history(ada, id)).toEqual([IDLER, WINNER]);
});

it("lets one of two tabs save, and tells the other", async () => {
  const ada = await newPlayer();
  const id = await ada.use(IDLER);
  const sources = ["otherwise shoot", "otherwise reverse"];
  const answers = await Promise.all(
    sources.map((source) => ada.refusal(`PATCH /strategies/${id}`, { revision: 1, source })),
  );
  expect(answers.toSorted()).toEqual(["200 undefined", "409 stale-revision"]);
  expect(await history(ada, id)).toEqual([IDLER, sources[answers.indexOf("200 undefined")]]);
  expect(await ada.refusal(`PATCH /strategies/${id}`, { source: WINNER })).toBe("400 missing-key");
});

it("keeps a draft with errors, while the saved version fights", async () => {
  const { tank } = await openLadder();
  const ada = await tank("Ada", WINNER);
  await tank("Bo", IDLER);
  const { id } = (await ada.me()).activeStrategy;
  expect(await ada.ok(`PATCH /strategies/${id}`, { revision: 1, draft: "if enemy" })).toMatchObject({
    draft: "if enemy",
    hasDraft: true,
    version: 1,
  });
  expect((await ada.ok("POST /battles")).outcome).toBe("win");
  expect(await ada.refusal(`PATCH /strategies/${id}`, { revision: 2, draft: "?".repeat(65_537) })).toBe(
    "400 too-large",
  );
  expect(await ada.ok(`PATCH /strategies/${id}`, { revision: 2, source: IDLER })).toMatchObject({
    draft: null,
    version: 2,
  });
});

it("deletes any strategy but the active one", async () => {
  const ada = await newPlayer();
  const starter = (await ada.me()).activeStrategy.id;
  expect(await ada.refusal(`DELETE /strategies/${starter}`)).toBe("409 strategy-active");
  const id = await ada.use(IDLER);
  await ada.ok(`DELETE /strategies/${starter}`);
  expect((await ada.ok("GET /strategies")).strategies).toMatchObject([{ id, active: true }]);
});

it("holds 200 strategies, even when they come at once, and takes over all drafts or none", async () => {
  const ada = await newPlayer();
  const drafts = (count: number) => ({
    strategies: Array.from({ length: count }, (_, n) => ({ name: `Draft ${n}`, source: IDLER })),
  });
  expect(await ada.refusal("POST /strategies/import", drafts(MAX_STRATEGIES))).toBe("409 too-many-strategies");
  expect((await ada.ok("GET /strategies")).strategies).toHaveLength(1);
  await ada.ok("POST /strategies/import", drafts(MAX_STRATEGIES - 3));
  const answers = await Promise.all(
    [1, 2, 3, 4].map(() => ada.call("POST /strategies", { name: "More", source: IDLER })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409]);
});

it("takes over a browser's drafts with their versions and their errors, once", async () => {
  const ada = await newPlayer();
  const versions = [IDLER, "oops", WINNER].map((source) => ({ source, savedAt }));
  const strategies = [
    { name: STARTER_NAME.en, source: starterSource("en") },
    { name: "Half done", source: "if enemy", versions },
    { name: "Hopeless", source: "what" },
  ];
  const { ids } = await ada.ok("POST /strategies/import", { strategies });
  expect(ids[0]).toBe((await ada.me()).activeStrategy.id);
  expect(await ada.ok(`GET /strategies/${ids[1]}`)).toMatchObject({ source: WINNER, draft: "if enemy", version: 3 });
  expect((await ada.ok(`GET /strategies/${ids[1]}/versions`)).versions).toMatchObject(versions);
  expect(await ada.ok(`GET /strategies/${ids[2]}`)).toMatchObject({ source: "", draft: "what" });
  expect(await ada.ok("POST /strategies/import", { strategies })).toEqual({ ids });
  await ada.ok("PUT /me/active-strategy", { id: ids[2] });
  const { id } = await ada.ok("POST /battles");
  expect((await ada.ok(`GET /battles/${id}`)).tanks[0].strategy.source).toBe("");
});

it("keeps the newest versions that fit the limits", async () => {
  const ada = await newPlayer();
  const draft = (name: string, count: number, size: number) => {
    const versions = Array.from({ length: count }, (_, n) => ({ source: `# ${n} `.padEnd(size, "x"), savedAt }));
    return { name, source: versions.at(-1)?.source, versions };
  };
  const { ids } = await ada.ok("POST /strategies/import", {
    strategies: [draft("Many", 120, 10), draft("Large", 12, 60_000)],
  });
  await ada.ok(`PATCH /strategies/${ids[0]}`, { revision: 1, source: IDLER });
  const kept = await history(ada, ids[0]);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([MAX_VERSIONS, "# 21 xxxxx", IDLER]);
  expect(await history(ada, ids[1])).toHaveLength(8);
});
