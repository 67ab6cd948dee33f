import { expect, it } from "vitest";
import { PASSWORD } from "./support/client.ts";
import { openSite } from "./support/site.ts";

const CYRILLIC_ADA = "Ad\u0430";

it("a name that only looks like one in use is taken, and one that can be told apart is free", async () => {
  const { stranger } = await openSite();
  const ada = await stranger.signUp("Ada");
  for (const name of ["Bill", "Zoë", "Ali", "All", "Zoe", "Даша"]) await stranger.signUp(name);
  for (const name of [CYRILLIC_ADA, "\u0410DA", "\u0391da", "\u0412ill", "BiII", "Zo\u0451"]) {
    expect(await stranger.refusal("POST /accounts", { name, password: PASSWORD }), name).toBe("409 name-taken");
  }
  expect(await ada.refusal("PUT /me/tank", { name: "Bi11" })).toBe("409 name-taken");
  await ada.ok("PUT /me/tank", { name: "Comet" });
  expect(await stranger.refusal("POST /accounts", { name: "C\u03bfmet", password: PASSWORD })).toBe("409 name-taken");
  await ada.ok("PUT /me/tank", { name: "ADA" });
  await stranger.signUp("C\u03bfmet");
});

it("a renamed tank's other pages and its lobbies hear of it", async () => {
  const { stranger } = await openSite();
  const ada = await stranger.signUp("Ada");
  const { code } = await ada.ok("POST /lobbies");
  const watchers = [await ada.watch("/me/live"), await stranger.watch(`/lobbies/${code}/live`)];
  await ada.ok("PUT /me/tank", { name: "Comet" });
  await expect.poll(() => watchers.map(({ messages }) => messages.length)).toEqual([2, 2]);
});
