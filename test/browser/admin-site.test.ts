import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { ADMIN_NAME, openAsAdmin } from "./support/admin.ts";
import { api, PASSWORD } from "./support/arena.ts";
import { describeSite, expectAccessible, PHONE } from "./support/site.ts";
import { button, chooseFile, expectText } from "./support/workshop.ts";

async function confirm(page: Page, action: string) {
  await button(page, action).click();
  await button(page.getByRole("dialog").last(), action).click();
}

describeSite("administration of accounts and boards", (open, site) => {
  test("accounts are paged, searched, reset, suspended, promoted and renamed", async () => {
    const page = await openAsAdmin(open, site(), null, PHONE);
    const pupil = await open(undefined);
    for (let number = 10; number < 36; number++) {
      await api(pupil, "POST", "/accounts", { name: `Pupil ${number}`, password: PASSWORD });
    }
    const signIn = (password: string) => api(pupil, "POST", "/sessions", { name: "Pupil 17", password });
    const names = page.locator(".admin-account-name");
    await page.goto("/arena/admin/accounts");
    await button(page, `Manage ${ADMIN_NAME}`).tap();
    await page.getByText("This is your own account.").waitFor();
    await button(page, "Close").tap();
    await button(page, "Next page").tap();
    await expectText(names, /^Pupil 34\nPupil 35$/);
    await expectAccessible(page);
    await page.getByRole("searchbox").fill("pil 17");
    await expectText(names, /^Pupil 17$/);

    await button(page, "Manage Pupil 17").tap();
    await confirm(page, "Reset the password");
    const password = await page.locator(".admin-password code").innerText();
    await expectAccessible(page);
    expect(await signIn(PASSWORD)).toMatchObject({ status: 401 });
    expect(await signIn(password)).toHaveProperty("token");
    await button(page, "Close").tap();
    await button(page, "Manage Pupil 17").tap();
    expect(await page.getByText(password).count()).toBe(0);

    await confirm(page, "Suspend");
    await page.getByRole("dialog").getByText("Suspended", { exact: true }).waitFor();
    expect(await signIn(password)).toMatchObject({ status: 403 });
    await confirm(page, "Lift the suspension");
    await confirm(page, "Make administrator");
    await page.getByLabel("The tank's name").fill("Pupil 18");
    await button(page, "Rename the tank").tap();
    await page.getByRole("dialog").getByRole("alert").waitFor();
    await page.getByLabel("The tank's name").fill("Tortoise");
    await button(page, "Rename the tank").tap();
    await page.getByRole("dialog").getByText("Tank Tortoise, level 1").waitFor();
    await signIn(password);
    expect((await api(pupil, "GET", "/me")).player).toMatchObject({
      account: { admin: true },
      tank: { name: "Tortoise" },
    });
  });

  test("boards are published from a file and from the designer, played, and withdrawn", async () => {
    const page = await openAsAdmin(open, site(), "/goose/designer", PHONE);
    await page.getByLabel("Name", { exact: true }).fill("Our pond");
    await page.goto("/arena/admin/boards");
    await button(page, "Publish Our pond").tap();
    await expectAccessible(page);
    await button(page.getByRole("dialog"), "Publish").tap();
    await button(page, "Withdraw Our pond").waitFor();

    await chooseFile(button(page, "Publish a file"), "hoard.json", readFileSync("examples/goose/dragons-hoard.json"));
    const name = page.getByLabel("The name that players will see");
    await name.fill("Our pond");
    await name.press("Enter");
    await page.getByRole("dialog").getByRole("alert").waitFor();
    await name.fill("Hoard");
    await button(page.getByRole("dialog"), "Publish").tap();
    await button(page, "Withdraw Hoard").waitFor();
    await expectAccessible(page);

    const family = await open("/goose");
    const boards = family.getByLabel("Board", { exact: true });
    await boards.selectOption({ label: "Our pond" });
    expect(await boards.innerText()).not.toContain("Hoard");
    await button(family, "Play with phones").click();
    await button(page, "Withdraw Our pond").tap();
    await button(page.getByRole("dialog"), "Withdraw").tap();
    await button(page, "Withdraw Our pond").waitFor({ state: "detached" });
    expect((await api(page, "GET", "/boards")).boards).toMatchObject([{ name: "Hoard" }]);
    await family.locator(".invitation-code").waitFor();
    await family.reload();
    await family.getByRole("heading", { name: "Classic · Our pond" }).waitFor();
  });
});
