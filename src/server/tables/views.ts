import type { Since, Table, TableState } from "../../api/tables.ts";
import { isoTime } from "../database/schema.ts";
import { gameOf } from "./games.ts";
import { findDevice, isHost } from "./seating.ts";
import type { GooseTable } from "./store.ts";

export function stateOf(table: GooseTable): TableState {
  const { code, revision, round, rules, status, level, board, choice, offered, byLot, realDice, seating } = table;
  return {
    code,
    revision,
    round,
    rules,
    status,
    level,
    board,
    choice,
    byLot,
    realDice,
    seats: [...seating.seats],
    upcoming: [...(seating.upcoming ?? [])],
    host: seating.host,
    claims: [...seating.claims],
    unseated: [...seating.unseated],
    dice: [...table.dice].map(Number),
    keep: [...table.keep].map(Number),
    ...(offered && { offered: [...offered] }),
    turnSince: isoTime(table.turnSince),
    expiresAt: isoTime(table.expires_at),
  };
}

/** A table for the device that holds `token`, or for a spectator, without the moves that it has `seen`. */
export function tableFor(table: GooseTable, token: string | undefined, seen: Since = {}): Table {
  const device = findDevice(table.seating, token);
  const you = device === undefined ? null : { device, host: isHost(table.seating, device) };
  const { status, round } = table;
  if (status === "waiting") return { ...stateOf(table), winner: null, turn: null, since: 0, moves: [], you };
  const game = gameOf(table);
  const since = (seen.round ?? round) === round ? Math.min(seen.since ?? 0, game.moves.length) : 0;
  const state = stateOf({ ...table, dice: table.dice.slice(since * game.dicePerThrow), keep: table.keep.slice(since) });
  const turn = status === "playing" ? game.turn : null;
  return { ...state, ...game.summary(since), status, turn, since, you };
}
