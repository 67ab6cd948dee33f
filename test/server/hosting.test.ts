import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { DAY } from "../../src/api/limits.ts";
import { PASSWORD } from "./support/client.ts";
import { backupsOf, run, serve } from "./support/command.ts";
import { openSite } from "./support/site.ts";
import { freshFolder, sqliteOnly } from "./support/storage.ts";

const withEnv = (...variables: string[]) => ["env", ...variables, process.execPath];

it("an invitation lets one person sign up while sign-up is closed, for a week", async () => {
  const { stranger, makeAdmin, passTime } = await openSite();
  const admin = await makeAdmin();
  await admin.ok("PATCH /admin/settings", { signUpOpen: false });
  const invite = async () => (await admin.ok("POST /admin/invitations")).token;
  const [invitation, late] = [await invite(), await invite()];
  const signUp = (name: string, token?: string, client = stranger) =>
    client.refusal("POST /accounts", { name, password: PASSWORD, invitation: token });
  expect(await signUp("Ada")).toBe("403 sign-up-closed");
  expect(await signUp("Ada", invitation.slice(1))).toBe("403 bad-invitation");
  expect(await signUp("Root", invitation)).toBe("409 name-taken");
  const together = await Promise.all(["Ada", "Bo"].map((name) => signUp(name, invitation)));
  expect(together.sort()).toEqual(["201 undefined", "403 bad-invitation"]);

  const [again, repeating] = [await invite(), stranger.with({ "idempotency-key": "lost answer" })];
  for (const _time of [1, 2]) expect(await signUp("Cy", again, repeating)).toBe("201 undefined");
  passTime(7 * DAY);
  expect(await signUp("Dino", late)).toBe("403 bad-invitation");
});

it("metrics count requests by route, and hold no name or code", async () => {
  const { stranger } = await openSite({ metrics: true });
  await stranger.signUp("Gertrude");
  const { code } = await stranger.ok("POST /tables", { players: ["Gertrude"] });
  for (const path of ["/tanks/Gertrude", `/tables/${code}`, "/Gertrude"]) await stranger.call(`GET ${path}`);
  const response = await fetch(`${stranger.url}/metrics`);
  const text = await response.text();
  expect(response.headers.get("content-type")).toMatch(/^text\/plain/);
  expect(text).toContain('_count{method="GET",route="/api/v1/tanks/:name",status="200"} 1');
  expect(text).toMatch(/^caselle_database_bytes \d{5}/m);
  expect(text).not.toMatch(new RegExp(`Gertrude|${code}`));
});

sqliteOnly("options come from the environment too, and a flag wins", async () => {
  const storage = freshFolder();
  const variables = ["CASELLE_PUBLIC_URL=https://games.example.org", "CASELLE_THREADS=", "CASELLE_PORT=1"];
  const on = await serve(storage, [], withEnv(...variables, "CASELLE_METRICS=true", "CASELLE_BACKUPS=off"));
  expect(await on.stranger.ok("GET /site")).toMatchObject({
    address: "https://games.example.org",
    lastCopyGoneAt: null,
  });
  expect((await fetch(`${on.stranger.url}/metrics`)).status).toBe(200);
  await on.stop("SIGTERM");
  expect(existsSync(backupsOf(storage))).toBe(false);

  const off = await serve(storage, [], withEnv("CASELLE_METRICS=false"));
  for (const path of ["/metrics", "/metrics/", "/metrics?x", "/healthz"])
    expect((await fetch(off.stranger.url + path)).status).toBe(404);
  for (const variable of ["CASELLE_TRUST_PROXY=perhaps", "CASELLE_BACKUP_DAYS=0"]) {
    const { status, stderr } = await run(storage, ["serve"], "", withEnv(variable));
    expect([status, stderr]).toEqual([2, expect.stringContaining(variable.split("=")[0])]);
  }
});

sqliteOnly("the real server hashes a password at full cost", async () => {
  const storage = freshFolder();
  await run(storage, ["admin", "create", "Ada"], PASSWORD);
  const { database } = await openSite({ storage });
  const [{ password_hash }] = await database.read.selectFrom("players").select("password_hash").execute();
  expect(password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
});
