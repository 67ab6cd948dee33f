// The same requests on a site and on one ten times its size.
import { at } from "../src/base/errors.ts";
import { populate, VETERAN } from "./growth/populate.ts";
import { Api, PASSWORD } from "./support/api.ts";
import { CLASS } from "./support/class.ts";
import { alternate, judge, median, millisecondsUntil, report } from "./support/measure.ts";
import { type ServerProcess, serveCaselle } from "./support/processes.ts";

const PLAYERS = 10_000;
const BATTLES = 1_000_000;
const ROUNDS = 400;
const PAGE = 25;

interface Visitor {
  readonly server: ServerProcess;
  readonly api: Api;
  readonly players: number;
  readonly battles: number;
  readonly bytesPerDuel: number;
}

async function visit(players: number, battles: number): Promise<Visitor> {
  const { folder, bytesPerDuel } = await populate(players, battles);
  const server = await serveCaselle(folder);
  const body = { name: at(CLASS, 1).name, password: PASSWORD };
  const { token } = await new Api(server.url).call("POST /sessions", { body });
  return { server, api: new Api(server.url, token), players, battles, bytesPerDuel };
}

const REQUESTS: Readonly<Record<string, (visitor: Visitor, round: number) => Promise<unknown>>> = {
  "Matchmaking, among half of all players": ({ api }) => api.call("GET /battles/preview"),
  "The leaderboard's first page": ({ api }) => api.call("GET /tanks"),
  "Its last page": ({ api, players }) => api.call("GET /tanks", { query: `?offset=${players - PAGE}` }),
  "A search in it": ({ api }, round) => api.call("GET /tanks", { query: `?search=p${100 + round}` }),
  "The rank of a tank at level 1": ({ api }) => api.call("GET /tanks/:name", { at: VETERAN }),
  "A tank's latest battles": ({ api }, round) => api.call("GET /tanks/:name/battles", { at: `p${100 + round}` }),
  "An old page of a veteran's": ({ api, battles }, round) =>
    api.call("GET /tanks/:name/battles", { at: VETERAN, query: `?before=${((round + 1) * battles) / ROUNDS + 1000}` }),
  "The veteran's chart of levels": ({ api }) => api.call("GET /tanks/:name/levels", { at: VETERAN }),
  "A whole ranked battle": ({ api }) => api.call("POST /battles"),
};

const small = await visit(PLAYERS / 10, BATTLES / 10);
const large = await visit(PLAYERS, BATTLES);
report(`Median of ${ROUNDS}, with ${PLAYERS} players and ${BATTLES} battles`, "a tenth, all, and their ratio");
let worst = 0;
for (const [label, request] of Object.entries(REQUESTS)) {
  const times = await alternate(ROUNDS, {
    small: (round) => millisecondsUntil(() => request(small, round)),
    large: (round) => millisecondsUntil(() => request(large, round)),
  });
  const [tenth, all] = [median(times.small), median(times.large)];
  report(label, `${tenth.toFixed(2)} ms, ${all.toFixed(2)} ms, ${(all / tenth).toFixed(2)}×`);
  worst = Math.max(worst, all / tenth);
}
await Promise.all([small.server.stop(), large.server.stop()]);
report("A stored duel, indexes included", `${large.bytesPerDuel.toFixed(0)} bytes`);
judge("at most twice as long", worst <= 2);
judge("a duel under 1 kB", large.bytesPerDuel < 1000);
