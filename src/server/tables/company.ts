import { FOUNDER } from "../../api/limits.ts";
import type { Claim, Seat, Unseated } from "../../api/tables.ts";
import { MAX_PLAYERS, namesOf } from "../../goose/players.ts";
import { freeEmblem } from "../../goose/seats.ts";
import type { Moment } from "../database/schema.ts";
import { hostOnly, inKey, Refusal } from "../refusal.ts";
import { digestOf, newToken } from "../secrets.ts";

/** Who is at a table. */
export interface Company {
  readonly seats: readonly Seat[];
  /** Seats for the next game. */
  readonly upcoming?: readonly Seat[] | undefined;
  readonly devices: readonly { readonly id: number; readonly tokenHash: string }[];
  /** Seats, devices and claims take their ids from one count, so that none is used twice. */
  readonly lastId: number;
  readonly host: number;
  readonly hostSeenAt: Moment;
  readonly claims: readonly Claim[];
  readonly unseated: readonly Unseated[];
}

export type NewSeat = Pick<Seat, "name"> & Partial<Pick<Seat, "computer" | "emblem" | "wins">>;

export function hostedBy(token: string, now: Moment): Company {
  const devices = [{ id: FOUNDER, tokenHash: digestOf(token) }];
  return { seats: [], devices, lastId: FOUNDER, host: FOUNDER, hostSeenAt: now, claims: [], unseated: [] };
}

export const isHost = ({ host }: Company, device: number): boolean => device === FOUNDER || device === host;

export const isSeated = ({ seats }: Company, device: number): boolean => seats.some((seat) => seat.device === device);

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

export function requireHost(company: Company, device: number): void {
  if (!isHost(company, device)) throw hostOnly();
}

export function requireSeat({ seats }: Company, seatId: number): Seat {
  const seat = seats.find(({ id }) => id === seatId);
  if (seat) return seat;
  throw new Refusal(404, "no-such-seat", { en: "there is no such seat", it: "questo posto non esiste" });
}

/** Lets a device in, unless its token is known already. Devices with no business left here are forgotten. */
export function withDevice(company: Company, given: string | undefined): { company: Company; token: string } {
  if (given !== undefined && findDevice(company, given) !== undefined) return { company, token: given };
  const token = newToken();
  const id = company.lastId + 1;
  const business = [...company.seats, ...(company.upcoming ?? []), ...company.claims, ...company.unseated];
  const staying = company.devices.filter(
    (each) => isHost(company, each.id) || business.some(({ device }) => device === each.id),
  );
  return { company: { ...company, devices: [...staying, { id, tokenHash: digestOf(token) }], lastId: id }, token };
}

export function withSeats(company: Company, device: number, players: readonly (string | NewSeat)[]): Company {
  if (players.length === 0) return company;
  const seats = [...company.seats];
  if (seats.length + players.length > MAX_PLAYERS) {
    throw new Refusal(409, "table-full", {
      en: `a table has ${MAX_PLAYERS} seats, and ${seats.length} are taken`,
      it: `un tavolo ha ${MAX_PLAYERS} posti, e quelli occupati sono ${seats.length}`,
    });
  }
  const wanted = players.map((each): NewSeat => (typeof each === "string" ? { name: each } : each));
  const names = inKey("players", () => namesOf([...seats, ...wanted].map(({ name }) => name)));
  let { lastId } = company;
  for (const { computer = false, emblem, wins = 0 } of wanted) {
    if (computer || wins > 0) requireHost(company, device);
    seats.push({
      id: ++lastId,
      name: names[seats.length] ?? "",
      device: computer ? FOUNDER : device,
      emblem: freeEmblem(seats, emblem) ?? 0,
      computer,
      wins,
    });
  }
  return { ...withoutNews(company, device), seats, lastId };
}

/** A device gives up its own seats, and the host anybody's. */
export function withoutSeat(company: Company, device: number, seatId: number): Company {
  const seat = requireSeat(company, seatId);
  if (device !== seat.device) requireHost(company, device);
  let rest: Company = {
    ...company,
    seats: company.seats.filter((each) => each !== seat),
    claims: company.claims.filter((claim) => claim.seat !== seatId),
  };
  for (const claim of company.claims) if (claim.seat === seatId) rest = withNews(rest, claim.device, seat, "declined");
  return device === seat.device || seat.computer ? rest : withNews(rest, seat.device, seat, "removed");
}

/** The seat stays its device's, which can therefore take it back. */
export function withComputer(company: Company, device: number, seatId: number, computer: boolean): Company {
  const seat = requireSeat(company, seatId);
  if (device !== seat.device) requireHost(company, device);
  return { ...company, seats: company.seats.map((each) => (each === seat ? { ...seat, computer } : each)) };
}

/** Leaves word for a device of a seat that it has lost, or was not given. */
export function withNews(company: Company, device: number, { name }: Seat, cause: Unseated["cause"]): Company {
  const { unseated } = withoutNews(company, device);
  return { ...company, unseated: [...unseated, { device, name, cause }].slice(-MAX_PLAYERS) };
}

export function withoutNews(company: Company, device: number): Company {
  return { ...company, unseated: company.unseated.filter((each) => each.device !== device) };
}
