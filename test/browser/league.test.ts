import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { activate, api, newPlayer } from "./support/arena.ts";
import { describeSite, expectAccessible, PHONE, TV, visit } from "./support/site.ts";
import { link } from "./support/take-home.ts";
import { button, expectText, writeStrategy } from "./support/workshop.ts";

const POND = "name: Pond\ntide: after 4 every 2\n\n11..\n.^..\n....\n..22\n";
const CLIMBER = "if enemy in line of fire then shoot\nif on high ground then turn left\notherwise climb";

describeSite("the league", (open, site) => {
  it("leads from a defeat by secret rules to a better rank, live on another screen", async () => {
    const admin = await openAsAdmin(open, site(), null);
    await api(admin, "POST", "/fields", { source: POND });
    await admin.goto("/league");
    await button(admin, "Next season").click();
    await admin.getByLabel("Pond").check();
    await button(admin, "Start it now").click();
    await button(admin.getByRole("dialog").last(), "Start it now").click();
    await admin.getByText(/^Season 2 · level 5/).waitFor();

    const bo = await newPlayer(open, "Bo", "", PHONE);
    await activate(bo, "if my bombs = 7777 then wait\notherwise climb");
    await api(bo, "PUT", "/league/me", { strategyId: (await api(bo, "GET", "/me")).player.activeStrategy.id });
    await expectText(admin.locator(".league-table"), /1\s+Bo/);
    const ada = await newPlayer(open, "Ada", "");
    await activate(ada, "otherwise wait");
    const answers: Promise<string>[] = [];
    ada.on("response", (response) => answers.push(response.text().catch(() => "")));
    await ada.goto("/league");
    await link(ada, "Try my rules").click();
    await expectText(ada.locator(".desk h2"), /Would be no\.\s2\sof\s2/);
    await expectText(ada.locator(".matchup-bar"), "Against Bo · Pond");
    await button(ada, "Enter the league").click();
    await button(ada, "Skip to the verdict").click();
    await expectText(ada.locator(".verdict"), /Bo wins/);
    await ada.keyboard.press("Home");
    const start = () => ada.locator(".battle-view-field [role=img]").first().getAttribute("aria-label");
    const lostStart = await start();
    await expectAccessible(ada);

    await writeStrategy(ada, CLIMBER);
    await expectText(ada.locator(".desk h2"), /Would be no\.\s1\sof\s2/);
    await expect
      .poll(async () => {
        await button(ada, /^Explain its last move/).click();
        return ada.locator(".why-rules").innerText();
      })
      .toContain("otherwise climb");
    await ada.keyboard.press("Home");
    expect(await start()).toBe(lostStart);
    await ada.route("**/league/me", (route) =>
      route.request().method() === "PUT" ? route.fetch().then(() => route.abort()) : route.continue(),
    );
    await button(ada, /^Save and enter/).click();
    await expectText(admin.locator(".league-table"), /1\s+Ada[\s\S]*2\s+Bo/);
    expect((await Promise.all(answers)).join()).not.toContain("bombs = 7777");

    const cy = await newPlayer(open, "Cy", "");
    await activate(cy, "otherwise wait");
    await api(cy, "PUT", "/league/me", { strategyId: (await api(cy, "GET", "/me")).player.activeStrategy.id });
    await expectText(ada.locator(".desk h2"), "Number 1 of 3");
    await api(cy, "DELETE", "/league/me");

    await bo.goto("/arena");
    await expectText(bo.locator(".arena-news"), "Ada passed you in the league.");
    await link(bo, "League").click();
    await link(bo, /^Bo/).click();
    await bo.locator(".league-opponents").waitFor();
    await expectAccessible(bo);
    await button(bo, /^Ada on Pond/).click();
    await link(bo, "Improve my rules").waitFor();
    await visit(bo, "/league");
    await bo.getByText("You are number 2 of 2").waitFor();
    await expectAccessible(bo);
    await admin.setViewportSize(TV.viewport);
    await link(admin, "Projector").click();
    await expectText(admin.locator(".tournament-race"), /1\. Ada/);
    await visit(admin, "/");
    await expectText(admin.locator(".home-leaders"), /1\s+Ada\s+2\s+Bo/);

    // A ladder defeat is played again in the same way.
    const { id } = await api(bo, "POST", "/battles", { opponent: "Ada" });
    await visit(bo, `/arena/battles/${id}`);
    await button(bo, /^Improve/).click();
    await expectText(bo.locator(".matchup-bar"), /Against Ada/);
    await button(bo, "Back to my battle").click();
    await expectText(bo.locator(".matchup-bar"), /Against (?!Ada)/);
  });
});
