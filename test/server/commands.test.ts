import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { databaseFile } from "../../src/server/database/database.ts";
import { PASSWORD } from "./support/client.ts";
import { run, serve } from "./support/command.ts";
import { openSite } from "./support/site.ts";
import { freshFolder, freshStorage, sqliteOnly } from "./support/storage.ts";

const failure = (status: number, cause: string) => ({
  status,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^caselle: .*${cause}.*\n$`)),
});

describe("serve", () => {
  it("prints the administrator's link until it is used, logs JSON without it, and stops cleanly", async () => {
    const storage = await freshStorage();
    const first = await serve(storage, ["--log-level", "debug"]);
    const token = /\/setup#(\S+)/.exec(first.output.stdout)?.[1];
    expect(first.output.stdout).toContain("Only this computer can reach it");
    await first.stranger.ok("POST /setup", { token, name: "Root", password: PASSWORD });
    await first.stranger.watch(`/tables/${(await first.stranger.ok("POST /tables", { waiting: true })).code}/live`);
    const { status, stderr } = await first.stop("SIGTERM");
    expect(status).toBe(0);
    expect(
      stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    ).toContain("first administrator made");
    expect(stderr).not.toContain(token);

    const second = await serve(storage, ["--public-url", "https://games.example/"]);
    expect(second.output.stdout).toMatch(/Other devices open https:\/\/games.example\n[\s█▀▄]{300,}$/);
    expect((await second.stop("SIGINT")).status).toBe(0);
  });

  it("says why it cannot start", async () => {
    const { port } = new URL((await openSite()).stranger.url);
    expect(await run(await freshStorage(), ["serve", "--port", port])).toMatchObject(
      failure(1, `port ${port} is already in use`),
    );
    const { folder } = freshFolder();
    writeFileSync(folder, "a file");
    expect(await run({ folder }, ["serve"])).toMatchObject(failure(1, "this is a file, not a folder"));
    writeFileSync(databaseFile(dirname(folder)), "nothing like SQLite".repeat(100));
    expect(await run({ folder: dirname(folder) }, ["serve"])).toMatchObject(failure(1, "not a database"));
    expect(await run({ url: "mysql://ada:secret@127.0.0.1/db" }, ["serve"])).toMatchObject(
      failure(2, "DATABASE_URL must be"),
    );
  });

  sqliteOnly("names a database that does not answer, without its password", async () => {
    const site = await openSite();
    const { host } = new URL(site.stranger.url);
    await site.close();
    const result = await run({ url: `postgres://ada:secret@${host}/games` }, ["serve"]);
    expect(result).toMatchObject(failure(1, `PostgreSQL ${host}/games: `));
    expect(result.stderr).not.toContain("secret");
  });
});

describe("admin", () => {
  it("makes an administrator on a running server, which spends the link, and resets a lost password", async () => {
    const { storage, stranger, setupToken } = await openSite();
    const signIn = async (password: string) =>
      stranger.bearing((await stranger.ok("POST /sessions", { name: "Ada", password })).token);
    expect((await run(storage, ["admin", "create", "Ada"], `\ufeff${PASSWORD}\r\n`)).status).toBe(0);
    const ada = await signIn(PASSWORD);
    expect((await ada.me()).account.admin).toBe(true);
    expect(await stranger.refusal("POST /setup", { token: setupToken, name: "Eve", password: PASSWORD })).toBe(
      "403 bad-setup-link",
    );
    expect(await run(storage, ["admin", "create", "ADA"], PASSWORD)).toMatchObject(failure(2, "is taken"));
    expect(await run(storage, ["admin", "password", "Bo"], PASSWORD)).toMatchObject(failure(2, "no account"));
    await run(storage, ["admin", "password", "ada"], Buffer.from("\ufeff spaces count \r\n", "utf16le"));
    expect([await ada.me(), (await (await signIn(" spaces count ")).me()).tank.name]).toEqual([null, "Ada"]);
  });

  sqliteOnly("makes a private data folder, unless the password is refused", async () => {
    const storage = freshFolder();
    expect(await run(storage, ["admin", "create", "Ada"], "short\n")).toMatchObject(
      failure(2, "at least 8 characters"),
    );
    expect(existsSync(storage.folder)).toBe(false);
    expect(JSON.parse((await run(storage, ["admin", "create", "Ada", "--json"], PASSWORD)).stdout)).toEqual({
      id: 1,
      name: "Ada",
    });
    expect([storage.folder, databaseFile(storage.folder)].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
  });
});

sqliteOnly("backup refuses a folder with no data, and a target that it must not or cannot replace", async () => {
  const storage = freshFolder();
  const parent = dirname(storage.folder);
  expect(await run(storage, ["backup", join(parent, "backup")])).toMatchObject(failure(2, "there is no Caselle data"));
  expect(readdirSync(parent)).toEqual([]);
  await openSite({ storage });
  for (const target of [databaseFile(storage.folder), parent]) {
    expect(await run(storage, ["backup", target])).toMatchObject(failure(2, "a backup cannot replace"));
  }
  expect(await run(storage, ["backup", join(parent, "no", "backup")])).toMatchObject(
    failure(1, "cannot write .*no such file"),
  );
});
