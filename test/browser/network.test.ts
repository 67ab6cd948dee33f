// What a page on loopback, in Chromium, cannot show.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { create } from "qrcode";
import { expect, it, onTestFinished } from "vitest";
import { ADMIN_NAME, openAsAdmin } from "./support/admin.ts";
import { api, fromMenu, PASSWORD } from "./support/arena.ts";
import { FIREFOX, launchFirefox } from "./support/firefox.ts";
import { describeSite, OTHER_HOST, visit } from "./support/site.ts";
import { downloadBy, link } from "./support/take-home.ts";
import { button, chooseFile, editorOf, expectText, openStrategies, writeStrategy } from "./support/workshop.ts";

describeSite("a school's network", (open, site) => {
  it("under another name, prints cards that lead there, and saves files that Chromium lets through", async () => {
    await openAsAdmin(open, site(), null);
    const baseURL = site().url.replace("127.0.0.1", OTHER_HOST);
    const teacher = await open("/arena/account", { baseURL });
    expect(await teacher.evaluate("isSecureContext")).toBe(false);
    await teacher.evaluate(
      (body) => fetch("/api/v1/sessions", { method: "POST", headers: { "content-type": "application/json" }, body }),
      JSON.stringify({ name: ADMIN_NAME, password: PASSWORD }),
    );
    await teacher.goto("/arena/classes/new");
    await teacher.getByLabel("Name of the class").fill("2B");
    await teacher.getByLabel("The list of names").fill("Fabbri Eva");
    await button(teacher, /^Make the card/).click();
    const code = await teacher.locator(".login-code").innerText();
    const address = `${baseURL}/class#${code}`;
    const { size, data } = create(address).modules;
    const drawn = (await teacher.locator(".qr path").getAttribute("d")).matchAll(/M(\d+) (\d+)/g);
    expect([...drawn].map(([, x, y]) => size * Number(y) + Number(x))).toEqual(
      [...data.keys()].filter((index) => data[index]),
    );

    // Trying it costs the teacher neither the session nor the codes. Reopening the tab does forget them.
    await teacher.goto(address);
    await teacher.getByText("This card works").waitFor();
    await visit(teacher, "/arena/classes/1/cards");
    await teacher.reload();
    await expectText(teacher.locator(".login-code"), code);
    await teacher.goto("about:blank");
    await teacher.goBack();
    await button(teacher, /New cards/).waitFor();
    expect(await teacher.evaluate("JSON.stringify(sessionStorage)")).not.toContain(code);

    const pupil = await open(address, { baseURL });
    await link(pupil, "Workshop").click();
    await writeStrategy(pupil, "# carried\notherwise shoot");
    await openStrategies(pupil);
    const { name, text } = await downloadBy(button(pupil, "Save as a file"));
    expect(name).toBe("First strategy.txt");
    await chooseFile(button(pupil, "Open a file"), "Other.txt", text);
    await expectText(pupil.locator(".strategy-name"), /^Other\s*$/);
    await expectText(editorOf(pupil), "# carried");
    await fromMenu(pupil, "Take it home");
    const copy = await downloadBy(link(pupil, "Download it as text"));
    expect([copy.name, copy.text]).toEqual(["caselle.txt", readFileSync("dist/web/caselle.html", "utf8")]);
  });

  it("keeps a pupil signed in through a page that was frozen or discarded", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const { cards } = await api(teacher, "POST", "/classes", { name: "1A", pupils: ["Ada"] });
    const frozen = await open(`/class#${cards[0].code}`);
    await button(frozen, "Sign out").waitFor();
    // A frozen page writes nothing, so its lease runs out.
    const fallSilent = `localStorage["caselle.seat.open-until"] = '{"version":1,"value":1}'; Storage.prototype.setItem = () => {}`;
    await frozen.evaluate(`document.dispatchEvent(new Event("freeze")); ${fallSilent}`);
    const second = await frozen.context().newPage();
    await second.goto("/tanks/lessons");
    await button(second, "Sign out").waitFor();
    await frozen.close();
    await second.addInitScript(`Object.defineProperty(document, "wasDiscarded", { value: true })`);
    await second.evaluate(fallSilent);
    await second.reload();
    await button(second, "Sign out").waitFor();
  });

  it.skipIf(!FIREFOX && !process.env.CI)(
    "in Firefox, Back shows nothing after a sign-out, and the take-home copy keeps its work",
    async () => {
      const teacher = await openAsAdmin(open, site(), null);
      const [{ code, tankName }] = (await api(teacher, "POST", "/classes", { name: "1C", pupils: ["Ada"] })).cards;
      const firefox = await launchFirefox();
      onTestFinished(firefox.close);
      const shown = () =>
        expect.poll(() => firefox.evaluate("document.body.innerText").catch(String), { timeout: 15_000 });
      const press = (label: string) =>
        firefox.evaluate(
          `[...document.querySelectorAll("button")].find((each) => each.textContent === "${label}").click()`,
        );
      await firefox.goto(`${site().url}/class#${code}`);
      await shown().toContain("Shoot when you can");
      await firefox.goto(`${site().url}/arena`);
      await shown().toContain(tankName);
      await shown().toContain("Sign out");
      await press("Sign out");
      await shown().toContain("You have signed out");
      await firefox.send("browsingContext.traverseHistory", { delta: -1 });
      await shown().toMatch(/Sign in/);
      expect(await firefox.evaluate("document.body.innerText + location.href")).not.toMatch(
        new RegExp(`${tankName}|${code}`),
      );

      const folder = mkdtempSync(join(tmpdir(), "caselle-stick-"));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      const [copy, moved] = ["caselle.html", "moved.html"].map((name) => {
        writeFileSync(join(folder, name), readFileSync("dist/web/caselle.html"));
        return `${pathToFileURL(join(folder, name)).href}#/work`;
      });
      await firefox.goto(copy);
      await shown().toContain("Open my work");
      await firefox.evaluate(`{
      const [input, chosen] = [document.querySelector("input[type=file]"), new DataTransfer()];
      chosen.items.add(new File([${JSON.stringify(readFileSync("test/golden/work-v1.json", "utf8"))}], "work.json"));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }`);
      await shown().toMatch(/Niccolò's work[\s\S]*1 lesson solved/);
      // Firefox keeps storage by the file's path.
      await firefox.goto(moved);
      await shown().toMatch(/^(?![\s\S]*Niccolò)[\s\S]*Open my work/);
      await firefox.goto(copy.replace("/work", "/tanks/lessons"));
      await shown().toMatch(/Niccolò's work[\s\S]*1 of \d+/);
    },
  );
});
