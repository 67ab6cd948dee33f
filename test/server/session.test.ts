import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Device } from "./support/browser.ts";
import { PASSWORD } from "./support/client.ts";
import { SPINNER } from "./support/school.ts";
import { openSite } from "./support/site.ts";

const BASE = "otherwise wait";

const signIn = (tab, name = "Ada") =>
  tab.signIn((call) => call("POST /sessions", { body: { name, password: PASSWORD } }));

async function openDesk() {
  const site = await openSite();
  const ada = await site.stranger.signUp("Ada");
  const id = await ada.use(BASE);
  const device = new Device(site.stranger.url);
  const tab = device.open();
  await signIn(tab);
  const item = `strategy/${id}`;
  return {
    ...{ site, ada, device, tab, item },
    type: (at, text: string) => at.session.outbox.type({ item, name: "Plan", text }, BASE),
    draft: async () => (await ada.ok(`GET /strategies/${id}`)).draft,
  };
}
const troubles = ({ session: { outbox } }) => outbox.entries().map((entry) => outbox.troubleOf(entry)?.kind);

it("keeps each tab's text through a conflict and a reload", async () => {
  const { device, tab, item, type, draft } = await openDesk();
  const other = device.open();
  type(tab, "one");
  await tab.sendAll();
  type(other, "two");
  await other.sendAll();
  device.line = "down";
  tab.session.outbox.type({ item, name: "Plan", text: "one more" }, "one");
  const reloaded = device.open(other.own);
  expect(reloaded.session.outbox.shown(item).text).toBe("two");
  device.line = "up";
  await reloaded.sendAll();
  expect([await draft(), troubles(reloaded)]).toEqual(["one more", ["conflict"]]);
});

it("sees no conflict with its own text, whichever tab sent it and whatever answer was lost", async () => {
  const { device, tab, type, draft } = await openDesk();
  const other = device.open();
  for (const [index, line] of ["loses answers", "down", "up", "loses answers", "up"].entries()) {
    device.line = line;
    type(tab, `text ${index}`);
    await (index % 2 ? tab : other).sendAll();
  }
  device.meanwhile = () => type(tab, "last");
  type(tab, "nearly");
  await tab.sendAll();
  device.meanwhile = () => {};
  await tab.sendAll();
  expect([await draft(), troubles(tab)]).toEqual(["last", []]);
});

it("writes nothing to an account that has taken over the cookie unnoticed", async () => {
  const { site, device, tab } = await openDesk();
  const bo = await site.stranger.signUp("Bo");
  const elsewhere = new Device(site.stranger.url);
  await signIn(elsewhere.open(), "Bo");
  device.cookie = elsewhere.cookie;
  const write = tab.session.call("PUT /me/lessons/:id", {
    params: { id: "shoot" },
    body: { source: "x" },
  });
  await expect(write).rejects.toMatchObject({ problem: { status: 409, code: "other-account" } });
  expect(await bo.ok("GET /me/lessons")).toEqual({ attempts: [] });
  expect(tab.user.account).toBe((await bo.me()).account.id);
});

it("replaces a lesson only if it is as the writer saw it, and keeps it solved when that text is given up", async () => {
  const { ada, tab } = await openDesk();
  const put = (source, replaces) => ["PUT /me/lessons/shoot", { source, replaces }];
  await ada.ok(...put("computer", null));
  for (const replaces of [null, "older"])
    expect(await ada.refusal(...put("phone", replaces))).toBe("409 stale-revision");
  const { outbox } = tab.session;
  outbox.type({ item: "lesson/shoot", name: "Shoot", text: SPINNER, solved: true }, null);
  outbox.type({ item: "lesson/shoot", name: "Shoot", text: "phone" }, null);
  await tab.sendAll();
  await outbox.discard(outbox.shown("lesson/shoot"));
  expect((await ada.ok("GET /me/lessons")).attempts).toMatchObject([{ source: "computer", solved: true }]);
});

it("signs out with no server, and ends the session once there is one", async () => {
  const { site, device, tab } = await openDesk();
  const withCookie = site.stranger.with({ cookie: device.cookie });
  device.line = "down";
  await tab.signOut();
  device.line = "up";
  const next = device.open();
  await expect(next.session.call("GET /strategies")).rejects.toMatchObject({ problem: { code: "other-account" } });
  expect(await next.askWho()).toEqual({ player: null });
  await next.sendAll();
  expect(await withCookie.me()).toBeNull();
});

it("holds unsent work for somebody whose session ended, and sends it when they are back", async () => {
  const { ada, tab, type, draft } = await openDesk();
  type(tab, "precious");
  await ada.ok("PUT /me/password", { current: PASSWORD, password: PASSWORD });
  await tab.sendAll();
  expect(tab.user).toMatchObject({ ended: "lost", cause: "password-changed" });
  await signIn(tab);
  await tab.sendAll();
  expect(await draft()).toBe("precious");
});

it.each([false, true])(
  "keeps unsent work, unseen, while another account comes and goes (storage full: %s)",
  async (isFull) => {
    const { site, device, tab, type, draft } = await openDesk();
    await site.stranger.signUp("Bo");
    device.local.isFull = isFull;
    type(tab, "precious");
    await site.stranger.with({ cookie: device.cookie }).ok("DELETE /sessions/current");
    await signIn(tab, "Bo");
    expect(tab.session.outbox.entries()).toEqual([]);
    await tab.signOut();
    await signIn(tab);
    await tab.sendAll();
    expect(await draft()).toBe("precious");
  },
);

it("keeps nothing of an account that was deleted", async () => {
  const { ada, device, tab, type } = await openDesk();
  type(tab, "precious");
  await ada.ok("DELETE /me", { password: PASSWORD });
  await tab.sendAll();
  expect([tab.user.cause, [...device.local.items.values()].join().includes("precious")]).toEqual(["deleted", false]);
});

it("sends a change to the set work that was made offline, after a reload", async () => {
  const site = await openSite();
  const teacher = await site.makeAdmin();
  const { id } = await teacher.ok("POST /classes", { name: "3B", pupils: ["Ada"] });
  await teacher.ok(`PUT /classes/${id}/course`, { work: [{ lesson: "shoot" }] });
  const device = new Device(site.stranger.url);
  const tab = device.open();
  await signIn(tab, "Root");
  device.line = "down";
  tab.session.outbox.type({ item: `course/${id}`, name: "3B", text: "order 2027-01-15\nshoot" }, "shoot");
  await tab.sendAll();
  device.line = "up";
  await device.open().sendAll();
  expect((await teacher.ok(`GET /classes/${id}/course`)).work).toEqual([
    { lesson: "order", due: "2027-01-15" },
    { lesson: "shoot", due: null },
  ]);
});

it("sends what a full storage could not keep", async () => {
  const { device, tab, type, draft } = await openDesk();
  device.local.isFull = true;
  type(tab, "precious");
  expect(tab.session.outbox.isFragile).toBe(true);
  await tab.sendAll();
  expect([await draft(), tab.session.outbox.isFragile]).toEqual(["precious", false]);
});

it.each([
  ["unsent", ["somebody else's"]],
  ["outbox", null],
])("sends what browser-%s-v1.json holds for this account", async (name, left) => {
  const { device, draft } = await openDesk();
  device.local.items.clear();
  for (const [key, value] of Object.entries(JSON.parse(readFileSync(`test/golden/browser-${name}-v1.json`, "utf8")))) {
    device.local.setItem(key, JSON.stringify(value));
  }
  const tab = device.open();
  await tab.askWho();
  await tab.sendAll();
  expect(await draft()).toBe("if typed offline");
  expect([...device.local.items.values()].join().match(/typed offline|somebody else's/g)).toEqual(left);
});
