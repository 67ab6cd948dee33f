import type { Seat } from "../../api/tables.ts";
import { MAX_PLAYERS, namesOf } from "../../goose/players.ts";
import { hostOnly, inKey, Refusal } from "../refusal.ts";
import { digestOf, newToken } from "../secrets.ts";

export const HOST = 0;

/** Who is at a table. */
export interface Company {
  readonly seats: readonly Seat[];
  readonly devices: readonly { readonly id: number; readonly tokenHash: string }[];
  /** Seats and devices take their ids from one count, so that none is used twice. */
  readonly lastId: number;
}

export function hostedBy(token: string): Company {
  return { seats: [], devices: [{ id: HOST, tokenHash: digestOf(token) }], lastId: HOST };
}

export function findDevice({ devices }: Company, token: string | undefined): number | undefined {
  const tokenHash = token === undefined ? undefined : digestOf(token);
  return devices.find((device) => device.tokenHash === tokenHash)?.id;
}

export function requireDevice(company: Company, token: string): number {
  const device = findDevice(company, token);
  if (device !== undefined) return device;
  throw new Refusal(403, "not-at-table", {
    en: "this device has no seat at this table",
    it: "questo dispositivo non ha un posto a questo tavolo",
  });
}

export function requireHost(company: Company, token: string): void {
  if (requireDevice(company, token) !== HOST) throw hostOnly();
}

/** Lets a device in, unless its token is known already. Devices with no seat left are forgotten. */
export function withDevice(company: Company, given: string | undefined): { company: Company; token: string } {
  if (given !== undefined && findDevice(company, given) !== undefined) return { company, token: given };
  const token = newToken();
  const id = company.lastId + 1;
  const staying = company.devices.filter(
    (each) => each.id === HOST || company.seats.some(({ device }) => device === each.id),
  );
  return { company: { ...company, devices: [...staying, { id, tokenHash: digestOf(token) }], lastId: id }, token };
}

export function withSeats(company: Company, device: number, players: readonly string[]): Company {
  const { seats, lastId } = company;
  if (players.length === 0) return company;
  if (seats.length + players.length > MAX_PLAYERS) {
    throw new Refusal(409, "table-full", {
      en: `a table has ${MAX_PLAYERS} seats, and ${seats.length} are taken`,
      it: `un tavolo ha ${MAX_PLAYERS} posti, e quelli occupati sono ${seats.length}`,
    });
  }
  const names = inKey("players", () => namesOf([...seats.map(({ name }) => name), ...players])).slice(seats.length);
  const added = names.map((name, index) => ({ id: lastId + 1 + index, name, device }));
  return { ...company, seats: [...seats, ...added], lastId: lastId + added.length };
}

/** A device gives up its own seats, and the host anybody's. */
export function withoutSeat(company: Company, device: number, seatId: number): Company {
  const seat = company.seats.find(({ id }) => id === seatId);
  if (!seat) throw new Refusal(404, "no-such-seat", { en: "there is no such seat", it: "questo posto non esiste" });
  if (device !== HOST && device !== seat.device) throw hostOnly();
  return { ...company, seats: company.seats.filter((each) => each !== seat) };
}
