import { expect, it } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { queryKeyOf, readItem, textOf } from "../../src/web/online/session/server-copies.ts";
import { ignoreRefusal } from "../../src/web/online/session/tab.ts";
import { Device } from "./support/browser.ts";
import { PASSWORD } from "./support/client.ts";
import { openSite } from "./support/site.ts";

const RUNS = 2 * Number(process.env.CASELLE_RUNS ?? 1);
const STEPS = 250;

/** Every text is a list of marks such as "Ada#12", and typing adds one. So a text holds all that it was typed over. */
const marksIn = (value: unknown): string[] => JSON.stringify(value ?? "").match(/[A-Z][a-z]+#\d+/g) ?? [];

async function openClass() {
  const site = await openSite();
  const teacher = await site.makeAdmin();
  const { cards } = await teacher.ok("POST /classes", { name: "3B", pupils: ["Bo"] });
  const people = [
    {
      name: "Ada",
      enter: ["POST /sessions", { name: "Ada", password: PASSWORD }],
      api: await site.stranger.signUp("Ada"),
    },
    {
      name: "Bo",
      enter: ["POST /sessions/card", { code: cards[0].code }],
      api: site.stranger.bearing((await site.stranger.ok("POST /sessions/card", { code: cards[0].code })).token),
    },
  ];
  for (const person of people) {
    const { account, activeStrategy } = await person.api.me();
    Object.assign(person, { id: account.id, items: [`strategy/${activeStrategy.id}`, "lesson/shoot"] });
  }
  return { site, people };
}

/** The server's text as a tab's editor knows it; undefined if the editor could not open. */
function known({ session }, item: string) {
  const [kind, id] = item.split("/");
  if (kind === "strategy") {
    const stored = session.queries.getQueryData(queryKeyOf("GET /strategies/:id", { params: { id } }));
    return stored && textOf(stored);
  }
  const lessons = session.queries.getQueryData(queryKeyOf("GET /me/lessons"));
  return lessons && (lessons.attempts.find(({ lesson }) => lesson === id)?.source ?? null);
}

async function onServer({ api }) {
  const { strategies } = await api.ok("GET /strategies");
  const texts = await Promise.all(strategies.map(({ id }) => api.ok(`GET /strategies/${id}`)));
  return marksIn([texts, await api.ok("GET /me/lessons")]);
}

it.each(Array.from({ length: RUNS }, (_, run) => run + 1))(
  "two devices with two tabs each lose no typing and leak none, seed %i",
  async (seed) => {
    const random = seededRandom(seed);
    const pick = (list) => list[random.below(list.length)];
    const { site, people } = await openClass();
    const devices = [new Device(site.stranger.url), new Device(site.stranger.url)];
    const places = [...devices, ...devices].map((device) => ({ device, tab: device.open() }));
    const personAt = (tab) => people.find(({ id }) => id === tab.user.account);
    /** The marks that nobody has chosen to give up. */
    const owed = new Set<string>();
    const giveUp = (value) => {
      for (const mark of marksIn(value)) owed.delete(mark);
    };
    let typed = 0;

    function type({ tab }) {
      tab.follow();
      const person = personAt(tab);
      const item = person && pick(person.items);
      const base = item && known(tab, item);
      if (base === undefined) return;
      const mark = `${person.name}#${++typed}`;
      const { outbox } = tab.session;
      outbox.type({ item, name: "Work", text: `${outbox.shown(item)?.text ?? base ?? ""} ${mark}` }, base);
      owed.add(mark);
    }
    const entriesOf = ({ local }) =>
      [...local.items].filter(([key]) => key.includes(".outbox.")).map(([, text]) => JSON.parse(text).value.text);
    const steps = {
      type,
      async look({ tab }) {
        for (const item of personAt(tab)?.items ?? []) await readItem(tab.session, item);
      },
      send: ({ tab }) => tab.sendAll(),
      async sendEverywhereWhileTyping(place) {
        place.device.meanwhile = () => random.below(2) === 0 && type(place);
        await Promise.all(places.map(({ tab }) => tab.sendAll()));
        place.device.meanwhile = () => {};
      },
      changeLine({ device }) {
        device.line = pick(["up", "up", "up", "down", "loses answers"]);
      },
      async reload(place) {
        place.tab = place.device.open(pick([place.tab.own, place.tab.own, undefined]));
        await place.tab.askWho();
        await steps.look(place);
      },
      async choose({ tab }) {
        const { outbox, call } = tab.session;
        const entry = outbox.entries().find((each) => outbox.troubleOf(each)?.kind === "conflict");
        if (!entry) return;
        const { theirs } = outbox.troubleOf(entry);
        const choice = pick(["mine", "theirs", "both"]);
        const [won, lost] = choice === "mine" ? [entry.text, theirs] : [theirs, entry.text];
        if (choice === "both")
          await call("POST /strategies/import", { body: { strategies: [{ name: "Copy", source: lost }] } });
        else giveUp(marksIn(lost).filter((mark) => !marksIn(won).includes(mark)));
        await (choice === "mine" ? outbox.insist(entry) : outbox.discard(entry));
      },
      async signOut({ tab, device }) {
        await tab.sendAll();
        if (!personAt(tab) || (tab.session.outbox.entries().length > 0 && random.below(2) === 0)) return;
        // The dialog lists the outbox, and nothing else may go.
        giveUp(tab.session.outbox.entries().map(({ text }) => text));
        const { name } = personAt(tab);
        await tab.signOut();
        expect(marksIn(entriesOf(device)).filter((mark) => mark.startsWith(name))).toEqual([]);
      },
      async signIn(place) {
        const { tab } = place;
        const { enter } = pick([people[0], people[1], people[1]]);
        await tab.sendAll();
        if (personAt(tab) && random.below(3) > 0) return;
        await tab.signIn((call) => call(enter[0], { body: enter[1] }));
        await steps.look(place);
      },
      expire: ({ device }) => site.stranger.with({ cookie: device.cookie }).ok("DELETE /sessions/current"),
      closeBrowser({ tab }) {
        if (personAt(tab)?.name === "Bo") tab.lapse();
      },
    };
    const weights = {
      type: 14,
      look: 4,
      send: 5,
      sendEverywhereWhileTyping: 3,
      changeLine: 3,
      reload: 3,
      choose: 4,
      signIn: 5,
      signOut: 1,
      expire: 1,
      closeBrowser: 1,
    };
    const bag = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

    const story = [];
    for (let step = 0; step < STEPS; step++) {
      const [name, place] = [pick(bag), pick(places)];
      story.push(`${name} in ${places.indexOf(place)}`);
      await Promise.resolve(steps[name](place)).catch(ignoreRefusal);
      for (const { tab } of places) tab.follow();
      const told = story.slice(-15).join(", ");

      for (const { tab, device } of places) {
        const { queries, outbox } = tab.session;
        const person = personAt(tab);
        const page = [
          queries.getQueriesData({}),
          outbox.entries(),
          people.flatMap(({ items }) => items.map((item) => outbox.shown(item))),
          [...tab.own.items],
        ];
        // What a session that ended by itself has left waits for its owner, unseen.
        const held = marksIn([page, [...device.local.items].filter(([key]) => !key.includes(".outbox."))]);
        expect(
          held.filter((mark) => !mark.startsWith(`${person?.name}#`)),
          told,
        ).toEqual([]);
      }
      if (name === "type" || name === "look" || name === "changeLine") continue;
      const stored = await Promise.all(people.map(onServer));
      for (const [index, { name: owner }] of people.entries()) {
        expect(
          stored[index].filter((mark) => !mark.startsWith(owner)),
          told,
        ).toEqual([]);
      }
      const kept = new Set([...stored.flat(), ...marksIn(devices.map(entriesOf))]);
      expect(
        [...owed].filter((mark) => !kept.has(mark)),
        told,
      ).toEqual([]);
    }
    expect(owed.size).toBeGreaterThan(0);
  },
);
