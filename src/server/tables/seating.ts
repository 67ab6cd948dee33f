import { FOUNDER } from "../../api/limits.ts";
import type { Claim, Seat, Unseated } from "../../api/tables.ts";
import { isSameName, MAX_PLAYERS, namesOf } from "../../goose/players.ts";
import { freeEmblem } from "../../goose/seats.ts";
import type { Moment } from "../database/schema.ts";
import { hostOnly, inKey, Refusal } from "../refusal.ts";
import { digestOf, newToken } from "../secrets.ts";

/** Who is at a table. */
export interface Seating {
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
  /** The wins of those who have left, for when they sit down again. */
  readonly departed?: readonly Pick<Seat, "name" | "wins">[] | undefined;
}

export type NewSeat = Pick<Seat, "name"> & Partial<Pick<Seat, "computer" | "skill" | "emblem" | "wins">>;

export function hostedBy(token: string, now: Moment): Seating {
  const devices = [{ id: FOUNDER, tokenHash: digestOf(token) }];
  return { seats: [], devices, lastId: FOUNDER, host: FOUNDER, hostSeenAt: now, claims: [], unseated: [] };
}

export const isHost = ({ host }: Seating, device: number): boolean => device === FOUNDER || device === host;

export const isSeated = ({ seats }: Seating, device: number): boolean => seats.some((seat) => seat.device === device);

export function findDevice({ devices }: Seating, token: string | undefined): number | undefined {
  const tokenHash = token === undefined ? undefined : digestOf(token);
  return devices.find((device) => device.tokenHash === tokenHash)?.id;
}

export function requireDevice(seating: Seating, token: string): number {
  const device = findDevice(seating, token);
  if (device !== undefined) return device;
  throw new Refusal(403, "not-at-table", {
    en: "this device has no seat at this table",
    it: "questo dispositivo non ha un posto a questo tavolo",
  });
}

export function requireHost(seating: Seating, device: number): void {
  if (!isHost(seating, device)) throw hostOnly();
}

function requireSeat({ seats, upcoming = [] }: Seating, seatId: number): Seat {
  const seat = [...seats, ...upcoming].find(({ id }) => id === seatId);
  if (seat) return seat;
  throw new Refusal(404, "no-such-seat", { en: "there is no such seat", it: "questo posto non esiste" });
}

/** Adds a device, unless its token is known already. Drops those with no seat, claim or notice, except hosts. */
export function withDevice(seating: Seating, given: string | undefined): { seating: Seating; token: string } {
  if (given !== undefined && findDevice(seating, given) !== undefined) return { seating, token: given };
  const token = newToken();
  const id = seating.lastId + 1;
  const involved = [...seating.seats, ...(seating.upcoming ?? []), ...seating.claims, ...seating.unseated];
  const staying = seating.devices.filter(
    (each) => isHost(seating, each.id) || involved.some(({ device }) => device === each.id),
  );
  return { seating: { ...seating, devices: [...staying, { id, tokenHash: digestOf(token) }], lastId: id }, token };
}

export function withSeats(seating: Seating, device: number, players: readonly (string | NewSeat)[]): Seating {
  if (players.length === 0) return seating;
  const seats = [...seating.seats];
  if (seats.length + players.length > MAX_PLAYERS) {
    throw new Refusal(409, "table-full", {
      en: `a table has ${MAX_PLAYERS} seats, and ${seats.length} are taken`,
      it: `un tavolo ha ${MAX_PLAYERS} posti, e quelli occupati sono ${seats.length}`,
    });
  }
  const wanted = players.map((each): NewSeat => (typeof each === "string" ? { name: each } : each));
  const names = inKey("players", () => namesOf([...seats, ...wanted].map(({ name }) => name)));
  let { lastId, departed = [] } = seating;
  for (const { computer = false, skill, emblem, wins } of wanted) {
    if (computer || wins) requireHost(seating, device);
    const name = names[seats.length] ?? "";
    const returning = departed.find((each) => isSameName(each.name, name));
    departed = departed.filter((each) => each !== returning);
    seats.push({
      id: ++lastId,
      name,
      device: computer ? FOUNDER : device,
      emblem: freeEmblem(seats, emblem) ?? 0,
      computer,
      skill,
      wins: wins ?? returning?.wins ?? 0,
    });
  }
  return { ...withoutNotice(seating, device), seats, lastId, departed };
}

const MOST_DEPARTED = 50;

/** A device gives up its own seats, and the host anybody's. */
export function withoutSeat(seating: Seating, device: number, seatId: number): Seating {
  const seat = requireSeat(seating, seatId);
  if (device !== seat.device) requireHost(seating, device);
  const { name, wins } = seat;
  let rest: Seating = {
    ...seating,
    departed: wins > 0 ? [...(seating.departed ?? []), { name, wins }].slice(-MOST_DEPARTED) : seating.departed,
    seats: seating.seats.filter((each) => each !== seat),
    claims: seating.claims.filter((claim) => claim.seat !== seatId),
  };
  for (const claim of seating.claims)
    if (claim.seat === seatId) rest = withNotice(rest, claim.device, seat, "declined");
  return device === seat.device || seat.computer ? rest : withNotice(rest, seat.device, seat, "removed");
}

/** The seat still belongs to its device, which can therefore take it back from the computer. */
export function withComputer(
  seating: Seating,
  device: number,
  seatId: number,
  change: Pick<Seat, "computer" | "skill">,
): Seating {
  const seat = requireSeat(seating, seatId);
  if (device !== seat.device) requireHost(seating, device);
  const { computer, skill = seat.skill } = change;
  const handedOver = computer && (seat.computer ? seat.handedOver : device !== seat.device);
  return withSeat(seating, { ...seat, computer, skill, handedOver: handedOver || undefined });
}

function withSeat(seating: Seating, changed: Seat): Seating {
  const replace = (seat: Seat): Seat => (seat.id === changed.id ? changed : seat);
  return { ...seating, seats: seating.seats.map(replace), upcoming: seating.upcoming?.map(replace) };
}

/** Records that a device has lost a seat, or was refused one, so that its screen can say so. */
function withNotice(seating: Seating, device: number, { name }: Seat, cause: Unseated["cause"]): Seating {
  const { unseated } = withoutNotice(seating, device);
  return { ...seating, unseated: [...unseated, { device, name, cause }].slice(-MAX_PLAYERS) };
}

function withoutNotice(seating: Seating, device: number): Seating {
  return { ...seating, unseated: seating.unseated.filter((each) => each.device !== device) };
}

// Latecomers take seats for the next game, and leave them, by the waiting room's rules.

export const isUpcoming = ({ upcoming = [] }: Seating, seatId: number): boolean =>
  upcoming.some(({ id }) => id === seatId);

export function withUpcoming(seating: Seating, device: number, players: readonly (string | NewSeat)[]): Seating {
  return splitAt(withSeats(withAllSeated(seating), device, players), seating.seats.length);
}

export function withoutUpcoming(seating: Seating, device: number, seatId: number): Seating {
  return splitAt(withoutSeat(withAllSeated(seating), device, seatId), seating.seats.length);
}

export function withAllSeated({ upcoming = [], ...seating }: Seating): Seating {
  return { ...seating, seats: [...seating.seats, ...upcoming] };
}

function splitAt(seating: Seating, playing: number): Seating {
  return { ...seating, seats: seating.seats.slice(0, playing), upcoming: seating.seats.slice(playing) };
}

/** A seat has one claim at a time, the latest, so that nobody must choose between two that look alike. */
export function withClaim(seating: Seating, device: number, seatId: number): Seating {
  const seat = requireSeat(seating, seatId);
  const earlier = seating.claims.find((claim) => claim.seat === seatId);
  if (seat.device === device || earlier?.device === device) return seating;
  const id = seating.lastId + 1;
  const claims = [...seating.claims.filter((claim) => claim !== earlier), { id, seat: seatId, device }];
  const claimed = { ...withoutNotice(seating, device), claims, lastId: id };
  return earlier ? withNotice(claimed, earlier.device, seat, "declined") : claimed;
}

/**
 * The host or the seat's holder answers, or anybody seated while the founder is away. Whoever asked can only withdraw.
 * A claim that is no longer open has been answered already.
 */
export function withAnswer(seating: Seating, device: number, claimId: number, granted: boolean): Seating {
  const claim = seating.claims.find(({ id }) => id === claimId);
  if (!claim) return seating;
  const seat = requireSeat(seating, claim.seat);
  const closed = { ...seating, claims: seating.claims.filter((each) => each !== claim) };
  if (device === claim.device) {
    if (!granted) return closed;
    throw new Refusal(403, "own-claim", {
      en: "somebody else at the table must let you in",
      it: "deve farti entrare qualcun altro al tavolo",
    });
  }
  const actsForFounder = seating.host !== FOUNDER && (device === seating.host || isSeated(seating, device));
  if (device !== FOUNDER && device !== seat.device && !actsForFounder) throw hostOnly();
  if (!granted) return withNotice(closed, claim.device, seat, "declined");
  const moved = withSeat(closed, { ...seat, device: claim.device, computer: false, handedOver: undefined });
  const isExpected = device === seat.device || (seat.computer && seat.device === FOUNDER && !seat.handedOver);
  return isExpected ? moved : withNotice(moved, seat.device, seat, "moved");
}
