// What one player's worst costs the others, each time beside the same work done innocently.
import { join } from "node:path";
import Libsql from "libsql";
import { Api, PASSWORD } from "./support/api.ts";
import { alternate, judge, median, millisecondsUntil, report } from "./support/measure.ts";
import { scratchFolder, serveCaselle } from "./support/processes.ts";

const IDLER = "otherwise wait";
/** Two million questions a battle. */
const PONDERER = `if ${Array(2000).fill("chance 0%").join(" or ")} then wait`;
const HISTORY = 50_000;
const KEPT_TEXTS = 2000;

const folder = scratchFolder();
let server = await serveCaselle(folder);
const signUp = (name: string, source = IDLER): Promise<Api> => new Api(server.url).signUp(name, source);

function compare(label: string, worst: number, usual: number, unit = "ms"): number {
  report(label, `${worst.toFixed(1)} ${unit}, ${usual.toFixed(1)} ${unit}, ${(worst / usual).toFixed(2)}×`);
  return worst / usual;
}

const [veteran, novice] = [await signUp("Veteran"), await signUp("Novice")];
const [ponderer] = [await signUp("Ponderer", PONDERER), await signUp("Rival", PONDERER)];
const ponder = (): Promise<unknown> => ponderer.call("POST /battles", { body: { opponent: "Rival" } });
await ponder();
const oneBattle = await millisecondsUntil(ponder);
const other = await ponderer.call("POST /strategies", { body: { name: "Other", source: `${PONDERER} # again` } });
let isOver = false;
const barrage = Promise.all(Array.from({ length: 20 }, ponder)).finally(() => {
  isOver = true;
});
await ponderer.call("PUT /me/active-strategy", { body: { id: other.id } });
const waits: number[] = [];
while (!isOver) waits.push(await millisecondsUntil(() => novice.call("PUT /me/presence")));
await barrage;
const lock = compare("The slowest write during 20 long battles, and one such battle", Math.max(...waits), oneBattle);

const versionsOf = (draft: number): object[] =>
  Array.from({ length: 99 }, (_, version) => ({ source: `# ${draft} ${version}`, savedAt: "2026-01-01T00:00:00Z" }));
async function timeImport(player: string, nameOf: (draft: number) => string): Promise<number> {
  const api = await signUp(player);
  const strategies = Array.from({ length: 198 }, (_, draft) => ({
    name: nameOf(draft),
    source: IDLER,
    versions: versionsOf(draft),
  }));
  return millisecondsUntil(() => api.call("POST /strategies/import", { body: { strategies } }));
}
const imports = await alternate(3, {
  alike: (round) => timeImport(`Alike ${round}`, () => "My tank"),
  apart: (round) => timeImport(`Apart ${round}`, (draft) => `Tank ${draft}`),
});
const namesakes = compare(
  "Importing 198 drafts of one name, and of different names",
  median(imports.alike),
  median(imports.apart),
);

const upTo = (last: number): string =>
  `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${last})`;
const database = new Libsql(join(folder, "caselle.db"));
database.exec(`pragma busy_timeout = 5000; pragma wal_autocheckpoint = 0;
  ${upTo(HISTORY)} insert into battles (id, kind, played_at, friendly_reasons, turns, seed, replay)
  select 1000 + n, 'duel', ${Date.now()}, '', 1, 1, x'' from numbers;
  ${upTo(HISTORY)} insert into participants
  select 1000 + n, 0, 1, null, 'challenger', 1, ${Date.now()}, 1, 0, 1, 'draw', null, 0 from numbers;
  ${upTo(KEPT_TEXTS)} insert into battle_sources (player_id, digest, source) select 1, n, hex(zeroblob(32000)) from numbers`);
database.close();
const fight = (player: Api) => (): Promise<number> =>
  millisecondsUntil(() => player.call("POST /battles", { body: { opponent: "Apart 0" } }));
const battles = await alternate(200, { veteran: fight(veteran), novice: fight(novice) });
const history = compare(
  `A battle after ${HISTORY} within the hour, and after none`,
  median(battles.veteran),
  median(battles.novice),
);
await server.stop();

async function peakOfExport(name: string): Promise<number> {
  server = await serveCaselle(folder);
  const { token } = await new Api(server.url).call("POST /sessions", { body: { name, password: PASSWORD } });
  await new Api(server.url, token).call("GET /me/export");
  return (await server.stop()).peakMegabytes;
}
const memory = compare(
  "Peak memory for an export of 140 MB, and for a small one",
  await peakOfExport("Veteran"),
  await peakOfExport("Novice"),
  "MB",
);

judge("no write waits as long as one long battle", lock < 1);
judge("the rest at most twice the usual", Math.max(namesakes, history, memory) <= 2);
