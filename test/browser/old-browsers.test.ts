import { readdirSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { patternFeatures } from "../../scripts/compatibility/scripts.ts";
import { browsersWithout, TABLES } from "../../scripts/compatibility/support.ts";
import { FIREFOX, launchFirefox } from "./support/firefox.ts";
import { describeSite, expectAccessible, TABLET } from "./support/site.ts";
import { expectText } from "./support/workshop.ts";

/** A script that takes from a page or a worker whatever one of the oldest browsers lacks. */
function ageing(): string {
  const groups = { api: TABLES.api, "javascript.builtins": TABLES.javascript.builtins };
  const lacking = Object.entries(groups).flatMap(([group, owners]) =>
    Object.entries(owners).flatMap(([owner, members]) =>
      [[owner], ...Object.keys(members).map((member) => [owner, member])].filter(
        (path) => browsersWithout([group, ...path].join(".")).length > 0,
      ),
    ),
  );
  return `for (const [owner, member] of ${JSON.stringify(lacking.reverse())}) {
    if (!member) delete globalThis[owner];
    else if (owner === "Window") delete globalThis[member];
    else if (member.endsWith("_static")) delete globalThis[owner]?.[member.slice(0, -7)];
    else for (const holder of [globalThis[owner], globalThis[owner]?.prototype]) if (holder) Reflect.deleteProperty(holder, member);
  };`;
}

/** A lesson in the text editor, a goose throw and a new account. It runs inside the page, so any browser can take it. */
async function journey(name: string): Promise<string> {
  const find = async (selector: string, text = ""): Promise<HTMLElement> => {
    for (let tries = 0; tries < 600; tries++) {
      const found = [...document.querySelectorAll<HTMLElement>(selector)].find((each) =>
        each.textContent.includes(text),
      );
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`No ${selector} says "${text}" in: ${document.body.textContent}`);
  };
  const click = async (selector: string, text?: string) => (await find(selector, text)).click();
  const type = async (selector: string, text: string) => {
    (await find(selector)).focus();
    document.execCommand("insertText", false, text);
  };

  await click("a", "Shoot when you can");
  await click("label", "Text");
  await type(".cm-content", "if enemy in line of fire then shoot\n");
  await find("a", "Next lesson");

  await click("a", "Goose");
  await click("button", "Start the game");
  await click(".goose-throw:not([aria-disabled])");
  await find('.goose-table:not([data-moves="0"])');

  await click("a", "TankWar");
  await click(".tabs a", "Fight");
  await type(".gate input[autocomplete=username]", name);
  await type(".gate input[type=password]", "correct horse battery");
  await click("button", "Create my tank");
  return (await find(".tank-card")).textContent;
}

it("no library brings a pattern that the oldest Safari cannot compile", () => {
  const scripts = readdirSync("dist/web/assets").filter((file) => file.endsWith(".js"));
  expect(scripts.filter((file) => patternFeatures(readFileSync(`dist/web/assets/${file}`, "utf8")).length)).toEqual([]);
});

describeSite("other browsers", (open, site) => {
  it("a short journey needs nothing that the oldest lack", async () => {
    const page = await open(undefined, TABLET);
    // A worker's script is a blob.
    await page.addInitScript(`${ageing()}
      Blob = class extends Blob {
        constructor(parts, options) {
          const isScript = /javascript/.test(options?.type);
          super(isScript ? [${JSON.stringify(ageing())}, ...parts] : parts, options);
          window.hasAgedWorker ||= isScript;
        }
      };`);
    await page.goto("/tanks/lessons");
    expect(await page.evaluate(journey, "Ada")).toContain("Ada");
    expect(await page.evaluate("[typeof AbortSignal.timeout, hasAgedWorker]")).toEqual(["undefined", true]);
  });

  it.skipIf(!FIREFOX && !process.env.CI)("the same journey runs in Firefox", async () => {
    const firefox = await launchFirefox();
    onTestFinished(firefox.close);
    await firefox.goto(`${site().url}/tanks/lessons`);
    expect(await firefox.evaluate(`(${journey})("Bo").catch(String)`)).toMatch(/^(?!\w*Error).*Bo/s);
    expect(firefox.faults).toEqual([]);
  });

  it("an older one gets a plain page that says so", async () => {
    const page = await open("/goose", { userAgent: "Mozilla/5.0 (Windows NT 6.1) Chrome/79.0.3945.88 Safari/537.36" });
    await expectText(page.locator("body"), /^This browser is too old[\s\S]*Chrome 109[\s\S]*successive\.$/);
    await expectAccessible(page);
  });
});
