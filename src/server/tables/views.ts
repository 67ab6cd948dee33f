import type { Table, TableState } from "../../api/tables.ts";
import { isoTime } from "../database/schema.ts";
import { findDevice, HOST } from "./company.ts";
import { gameOf } from "./games.ts";
import type { GooseTable } from "./store.ts";

export function stateOf({
  code,
  revision,
  round,
  status,
  level,
  board,
  company,
  dice,
  expires_at,
}: GooseTable): TableState {
  const thrown = [...dice].map(Number);
  return {
    code,
    revision,
    round,
    status,
    level,
    board,
    seats: [...company.seats],
    dice: thrown,
    expiresAt: isoTime(expires_at),
  };
}

/** A table for the device that holds `token`, or for a spectator. */
export function tableFor(table: GooseTable, token: string | undefined): Table {
  const device = findDevice(table.company, token);
  const you = device === undefined ? null : { device, host: device === HOST };
  if (table.status === "waiting") return { ...stateOf(table), winner: null, turn: null, moves: [], you };
  const game = gameOf(table);
  return { ...stateOf(table), ...game.toJSON(), turn: game.position.turn, you };
}
