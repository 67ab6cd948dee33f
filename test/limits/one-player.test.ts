import { statSync } from "node:fs";
import { expect, it } from "vitest";
import { MAX_BATTLES_A_MINUTE, MAX_FOUGHT_BYTES, MAX_SAVED_BYTES_AN_HOUR } from "../../src/api/limits.ts";
import { databaseFile } from "../../src/server/database/database.ts";
import { IDLER, openSite } from "../server/support/site.ts";

it("one player who saves and fights without end is stopped, and has stored only so much", async () => {
  const { stranger, storage, close } = await openSite({ log: { level: "silent", stream: process.stderr } });
  const ada = await stranger.signUp("Ada");
  const id = await ada.use(IDLER);
  const padding = "x".repeat(60_000);
  let revision = 1;
  for (; revision < 10_000; revision++) {
    const source = `# ${revision} ${padding}\n${IDLER}`;
    if ((await ada.call(`PATCH /strategies/${id}`, { revision, source })).status === 429) break;
    await ada.ok("POST /battles");
  }
  expect((revision * padding.length) / MAX_SAVED_BYTES_AN_HOUR).toBeCloseTo(1, 1);

  let battles = revision - 1;
  while (battles < 10_000 && (await ada.call("POST /battles")).status === 201) battles++;
  expect(battles).toBe(MAX_BATTLES_A_MINUTE);
  await close();
  expect(statSync(databaseFile(storage.folder)).size).toBeLessThan(1.2 * MAX_FOUGHT_BYTES);
});
