import { expect, it } from "vitest";
import { Press } from "../../src/web/online/press.ts";
import { Device } from "./support/browser.ts";
import { PASSWORD } from "./support/client.ts";
import { historyOf, IDLER, openSite } from "./support/site.ts";

/** A browser on a real server. `press` gives "done", or the code of what the user is told. */
async function openDevice({ isSignedIn = true } = {}) {
  const { stranger } = await openSite();
  const ada = await stranger.signUp("Ada");
  const device = new Device(stranger.url);
  const tab = device.open();
  if (isSignedIn) await tab.signIn((call) => call("POST /sessions", { body: { name: "Ada", password: PASSWORD } }));
  const press = (button: Press, work: Parameters<Press["run"]>[1], line: Device["line"] = "up") => {
    device.line = line;
    return button.run(tab.session.call, work).then(
      () => "done",
      (error) => error.problem.code,
    );
  };
  const names = async () => (await ada.ok("GET /strategies")).strategies.slice(1).map(({ name }) => name);
  return { ada, device, tab, press, names };
}

const add = (name: string) => (call) => call("POST /strategies", { body: { name, source: IDLER } });

it("fights once however often the answer is lost, though the stakes change and other buttons are pressed", async () => {
  const { ada, press } = await openDevice();
  const button = new Press({ hasForm: false });
  const { ranked } = await ada.ok("GET /battles/preview");
  const fight = (expectRanked: boolean) => (call) => call("POST /battles", { body: { expectRanked } });
  for (const line of ["down", "loses answers", "down", "loses answers"] as const)
    expect(await press(button, fight(ranked), line)).toBe("unreachable");
  expect(await press(button, add("Plan"))).toBe("done");
  expect(await press(button, fight(!ranked))).toBe("done");
  expect(await historyOf(ada, "Ada")).toHaveLength(1);
  await press(button, (call) => call("POST /battles", { body: {} }));
  expect(await historyOf(ada, "Ada")).toHaveLength(2);
});

it("takes the same request from another press for a new one", async () => {
  const { press, names } = await openDevice();
  await press(new Press(), add("Plan"), "loses answers");
  await press(new Press(), add("Plan"));
  expect(await names()).toEqual(["Plan", "Plan"]);
});

it("repeats no step of a longer piece of work", async () => {
  const { device, press, names } = await openDevice();
  const button = new Press();
  const work = (line: Device["line"]) => async (call) => {
    await add("One")(call);
    device.line = line;
    await add("Two")(call);
  };
  expect([await press(button, work("loses answers")), await press(button, work("up"))]).toEqual([
    "unreachable",
    "done",
  ]);
  expect(await names()).toEqual(["One", "Two"]);
});

it.each([
  ["down", "done", ["Edited", "Edited"]],
  ["loses answers", "done-before", ["First", "Edited"]],
] as const)("neither drops nor doubles a form that was edited after the line was: %s", async (line, outcome, made) => {
  const { press, names } = await openDevice();
  const button = new Press();
  await press(button, add("First"), line);
  expect([await press(button, add("Edited")), await press(button, add("Edited"))]).toEqual([outcome, "done"]);
  expect(await names()).toEqual(made);
});

it("counts a repeated deletion as done, but not a first one that finds nothing", async () => {
  const { ada, press } = await openDevice();
  const { id } = await ada.ok("POST /strategies", { name: "Plan", source: IDLER });
  const [button, remove] = [new Press(), (call) => call("DELETE /strategies/:id", { params: { id } })];
  await press(button, remove, "loses answers");
  expect([await press(button, remove), await press(button, remove)]).toEqual(["done", "no-such-strategy"]);
});

it("signs up and changes the password, with the first answer to each lost", async () => {
  const { ada, tab, press } = await openDevice({ isSignedIn: false });
  const signUp = (call) => tab.signIn(() => call("POST /accounts", { body: { name: "Bo", password: PASSWORD } }));
  const change = (call) => call("PUT /me/password", { body: { current: PASSWORD, password: "second password" } });
  for (const work of [signUp, change]) {
    const button = new Press();
    expect([await press(button, work, "loses answers"), await press(button, work)]).toEqual(["unreachable", "done"]);
  }
  const bo = ada.bearing((await ada.ok("POST /sessions", { name: "Bo", password: "second password" })).token);
  expect(tab.user.account).toBe((await bo.me()).account.id);
});
