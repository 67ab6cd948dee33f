import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { activate, api, newPlayer } from "./support/arena.ts";
import { describeSite } from "./support/site.ts";
import { button, chooseField, expectText } from "./support/workshop.ts";

const YARD = "name: Yard\n\n11..22\n11#.22\n11..22\n11..22\n";

describeSite("improving a strategy after a battle", (open, site) => {
  it("opens the workshop on the same field, start and house tank", async () => {
    const page = await openAsAdmin(open, site(), null);
    const { fields } = await api(page, "GET", "/fields");
    await api(page, "POST", "/fields", { source: YARD });
    for (const { id } of fields.filter(({ levels }) => levels.from === 1)) {
      await api(page, "PATCH", `/fields/${id}`, { status: "retired" });
    }
    await activate(page, "otherwise wait");
    await page.goto(`/arena/battles/${(await api(page, "POST", "/battles")).id}`);
    const field = page.getByRole("img", { name: /^Yard, 6 by 4/ });
    const poses = async () => (await field.getAttribute("aria-label"))?.match(/is at \d,\d, facing \w+/g);
    const fought = await poses();
    expect(fought).toHaveLength(2);

    await button(page, /^Recruit.* Life/).click();
    await button(page, /^Explain its last move/).click();
    await page.locator(".why-rules .fired").waitFor();

    await button(page, /^Improve/).click();
    await expectText(page.locator(".score-row.chosen"), /Recruit/);
    expect(await poses()).toEqual(fought);

    // The start belongs to that field, and must not be tried on another.
    await chooseField(page, "well");
    await page.reload();
    await page.getByRole("img", { name: /^The well/ }).waitFor();
  });

  it("ends a defeat by a player on one's own last move, and tells the winner what the next levels bring", async () => {
    const [ada, bo] = [await newPlayer(open, "Ada", ""), await newPlayer(open, "Bo", "")];
    await activate(ada, "otherwise wait");
    await activate(bo, readFileSync("test/cases/tanks/hunter.tank", "utf8"));
    const { id } = await api(ada, "POST", "/battles", { opponent: "Bo" });
    await ada.goto(`/arena/battles/${id}`);
    await ada.locator(".battle-view").press("End");
    await expectText(ada.locator(".why-choice"), /Ada chose “wait”/);

    await bo.goto("/arena");
    await expectText(bo.locator(".notice"), /Coming at level 3\s+The tide/);
    await bo.getByRole("link", { name: "Take the lesson" }).click();
    await bo.locator(".rule-card").first().waitFor();
    expect(bo.url()).toMatch(/lessons\/water$/);
  });
});
