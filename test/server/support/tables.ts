import type { Client } from "./client.ts";

export const SHORT = { squares: 12 };

export async function openTable(stranger: Client, setup: object) {
  const { code, token } = await stranger.ok("POST /tables", setup);
  const path = `/tables/${code}`;
  const join = async (...players: string[]) =>
    stranger.bearing((await stranger.ok(`POST ${path}/seats`, { players })).token);
  return { path, host: stranger.bearing(token), join };
}

export async function playOut(host: Client, path: string) {
  let table = await host.ok(`GET ${path}`);
  while (table.status === "playing")
    table = await host.ok(`POST ${path}/throws`, { after: table.moves.length, round: table.round });
  return table;
}
