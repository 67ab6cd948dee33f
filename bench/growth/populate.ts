import { join } from "node:path";
import Libsql from "libsql";
import { DAY } from "../../src/api/limits.ts";
import { at } from "../../src/base/errors.ts";
import { Api, makeAdmin } from "../support/api.ts";
import { CLASS } from "../support/class.ts";
import { scratchFolder, serveCaselle } from "../support/processes.ts";

const REAL_BATTLES = 1000;
/** This tank fights one battle in twenty, so that its history grows with the site. */
export const VETERAN = at(CLASS, 0).name;

export interface Site {
  readonly folder: string;
  /** With its participants, its share of every index, and the slack in the pages. */
  readonly bytesPerDuel: number;
}

/** A data folder in which real players have fought real duels, and both have then been copied up to these numbers. */
export async function populate(players: number, battles: number): Promise<Site> {
  const folder = scratchFolder();
  const server = await serveCaselle(folder);
  await makeAdmin(server);
  const real: Api[] = [];
  for (const { name, strategy } of CLASS) real.push(await new Api(server.url).signUp(name, strategy));
  for (let battle = 0; battle < REAL_BATTLES; battle++) await at(real, battle % real.length).call("POST /battles");
  await server.stop();

  const database = new Libsql(join(folder, "caselle.db"));
  const bytes = (): number => {
    const size = database.prepare("select page_count * page_size as bytes from pragma_page_count, pragma_page_size");
    return (size.get() as { bytes: number }).bytes;
  };
  database.exec("pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -500000");
  database.exec(copyPlayers(real.length + 1, players));
  const before = bytes();
  database.exec(copyBattles(players, battles));
  const bytesPerDuel = (bytes() - before) / (battles - REAL_BATTLES);
  database.close();
  return { folder, bytesPerDuel };
}

const numbers = (after: number, last: number): string =>
  `with recursive numbers(n) as (select ${after + 1} union all select n + 1 from numbers where n < ${last})`;

/** Half stay at level 1, which is the hard case for a draw and for a rank. The rest spread over 50 levels. */
function copyPlayers(real: number, players: number): string {
  return `${numbers(real, players)}
    insert into players (id, name, name_key, password_hash, admin, created_at, tank_name, tank_key, level, wins)
    select n, 'p' || n, 'p' || n, '', 0, 0, 'p' || n, 'p' || n, iif(n % 2, 1, 1 + n / 2 % 50), n * 7 % 100 from numbers;
    insert into strategies (player_id, name, source, version, revision, updated_at)
    select players.id, 'Plan', source, 1, 1, 0 from players, strategies
    where players.id > ${real} and strategies.id = (select active_strategy_id from players as model where model.id = 2 + players.id % ${real - 1});
    update players set active_strategy_id = (select id from strategies where player_id = players.id) where id > ${real};
    update players set level = 1, protected_until = 0 where id <= ${real}`;
}

/** They are spread over the year up to now, so the last hour holds its share. */
function copyBattles(players: number, battles: number): string {
  const playedAt = `${Date.now()} - (${battles} - n) * ${Math.floor((365 * DAY) / battles)}`;
  const veteran = `(select id from players where name = '${VETERAN}')`;
  const anybody = `3 + (n * 7919 + position * (1 + n % ${players - 3})) % ${players - 2}`;
  return `update participants set played_at = 0; update battles set played_at = 0;
    ${numbers(REAL_BATTLES, battles)}
    insert into battles (id, kind, played_at, friendly_reasons, field_name, turns, seed, replay)
    select n, kind, ${playedAt}, friendly_reasons, field_name, turns, seed, replay
    from numbers cross join battles on id = 1 + n % ${REAL_BATTLES};
    ${numbers(REAL_BATTLES, battles)}
    insert into participants
    select n, position, iif(position = 0 and n % 20 = 0, ${veteran}, ${anybody}), null, role, ranked, ${playedAt},
      level, level_change, place, outcome, source_id, draw_count
    from numbers cross join participants on battle_id = 1 + n % ${REAL_BATTLES}`;
}
