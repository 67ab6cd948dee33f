import { expect, it } from "vitest";
import { TABLE_PATIENCE_SECONDS } from "../../src/api/limits.ts";
import type { Table } from "../../src/api/tables.ts";
import { seededRandom, shuffled } from "../../src/base/random.ts";
import { openSite } from "./support/site.ts";

const PATIENCE = TABLE_PATIENCE_SECONDS * 1000;
const NAMES = ["Host", "Ada", "Bo", "Cy", "Di"];
const SEEDS = Array.from({ length: 6 * Number(process.env.CASELLE_RUNS ?? 1) }, (_, index) => index + 1);
const MOST_STEPS = 3000;

interface Phone {
  readonly name: string;
  token: string | undefined;
  isOn: boolean;
  /** The last answer that reached it, which may be long out of date. */
  seen: Table | undefined;
}

// The seed decides the mishaps. The dice are the server's own, and nothing here may depend on them.
it.each(SEEDS)("five devices reach the end through every mishap, with seed %i", async (seed) => {
  const random = seededRandom(seed);
  const oneIn = (times: number) => random.below(times) === 0;
  let clock = Date.now();
  let site = await openSite({ now: () => clock });
  const level = seed % 3 ? "gold" : "classic";
  const choice = seed % 3 === 1;
  const board = seed % 3 ? { squares: 24, gold: { 5: 6, 9: 6 } } : { squares: 40, dice: 1, inns: { 7: 2 } };
  const opened = await site.stranger.ok("POST /tables", { level, board, choice, players: ["Host"], waiting: true });
  const path = `/tables/${opened.code}`;
  const phones: Phone[] = [{ name: "Host", token: opened.token, isOn: true, seen: undefined }];
  for (const name of NAMES.slice(1)) {
    const { token } = await site.stranger.ok(`POST ${path}/seats`, { players: [name] });
    phones.push({ name, token, isOn: true, seen: undefined });
  }
  let table: Table = await site.stranger.bearing(opened.token).ok(`POST ${path}/start`);
  /** Who is behind each device that there has been. */
  const owners = new Map(table.seats.map(({ device, name }) => [device, name]));
  const devices = new Map(phones.map(({ token }, seat) => [token, table.seats[seat]?.device]));
  const isSeated = ({ token }: Phone) => table.seats.some(({ device }) => device === devices.get(token));
  let turnBegan = clock;

  /** Sends a request, and holds what it did to the table against the rules. One answer in five is lost. */
  async function send(
    phone: Phone,
    route: string,
    body?: { after?: number; face?: number; granted?: boolean; seat?: number },
  ) {
    const before = table;
    const device = devices.get(phone.token);
    const client = phone.token ? site.stranger.bearing(phone.token) : site.stranger;
    const answer = await client.call(route, body);
    table = await site.stranger.ok(`GET ${path}`);
    expect(table.moves.slice(0, before.moves.length)).toEqual(before.moves);
    const isFresh = body?.after === before.moves.length && answer.status === 200;
    const made = table.moves.slice(before.moves.length);
    if (isFresh && body.face) {
      expect(made).toMatchObject([{ dice: before.offered, kept: body.face }]);
      expect(table.offered).toBeUndefined();
    } else if (isFresh && !before.offered) {
      // A throw makes a move or an offer, never both. With a choice, only equal dice make a move.
      expect(made.length + Number(table.offered !== undefined)).toBe(1);
      if (choice) expect(new Set(table.offered ?? made[0]?.dice).size).toBe(table.offered ? 2 : 1);
    } else expect([made, table.offered], route).toEqual([[], before.offered]);
    if (isFresh) {
      const hasRight = [0, before.host, before.seats[before.turn ?? -1]?.device].includes(device);
      expect(hasRight || (isSeated(phone) && clock - turnBegan >= PATIENCE)).toBe(true);
    }
    if (made.length > 0) turnBegan = clock;
    if (answer.body?.token) {
      devices.set(answer.body.token, answer.body.you.device);
      owners.set(answer.body.you.device, phone.name);
    }
    if (!body?.granted) expect(table.seats).toEqual(before.seats);
    expect(table.seats.map((seat) => owners.get(seat.device))).toEqual(NAMES);
    if (oneIn(5) || answer.status >= 300) return;
    phone.token = answer.body.token ?? phone.token;
    if (answer.body.moves) phone.seen = answer.body;
  }

  async function act(phone: Phone) {
    const { seen, token, name } = phone;
    if (token && oneIn(2)) await send(phone, `PUT ${path}/presence`);
    if (!seen || oneIn(3)) return send(phone, `GET ${path}`);
    const own = seen.seats[NAMES.indexOf(name)];
    if (own?.device !== seen.you?.device) return send(phone, `POST ${path}/claims`, { seat: own?.id });
    const [claim] = seen.claims;
    if (claim && oneIn(2)) {
      // People can see who is asking, except that one who asks would of course say yes.
      const requester = owners.get(claim.device);
      const granted =
        claim.device === seen.you?.device || seen.seats.some(({ id, name }) => id === claim.seat && name === requester);
      return send(phone, `PUT ${path}/claims/${claim.id}`, { granted });
    }
    if (oneIn(15)) return send(phone, `POST ${path}/claims`, { seat: seen.seats[random.below(5)]?.id });
    // Everybody is impatient, and taps out of turn and twice.
    await send(phone, `POST ${path}/throws`, { after: seen.moves.length });
    if (oneIn(3)) await send(phone, `POST ${path}/throws`, { after: seen.moves.length });
    // They change their minds too, and tap one die and then the other.
    const { offered = [], moves } = phone.seen ?? seen;
    for (const face of shuffled(offered, random).slice(random.below(3))) {
      await send(phone, `POST ${path}/keeps`, { after: moves.length, face });
    }
  }

  const loseStorage = (phone: Phone) => Object.assign(phone, { token: undefined, seen: undefined });
  for (let step = 0; table.status === "playing"; step++) {
    expect(step).toBeLessThan(MOST_STEPS);
    clock += random.below(PATIENCE / 2);
    const phone = phones[step === 5 ? 0 : random.below(phones.length)] as Phone;
    const isLast = isSeated(phone) && phones.every((other) => other === phone || !other.isOn || !isSeated(other));
    if (!isLast && (step === 5 || oneIn(20))) loseStorage(phone);
    else if (!isLast && oneIn(10)) phone.isOn = false;
    // Late in the evening, whoever leaves does not come back.
    else if (!phone.isOn) phone.isOn = step < 60;
    else await act(phone);
    if (step === 30) {
      await site.close();
      site = await openSite({ storage: site.storage, now: () => clock });
    }
  }
  expect(table.status).toBe("won");
  expect(table.keep).toHaveLength(choice ? table.moves.length : 0);
});
