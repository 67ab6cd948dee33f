import { expect, it } from "vitest";
import { checkBackup } from "../../src/server/backup/restore.ts";
import { openAsAdmin } from "./support/admin.ts";
import { PASSWORD } from "./support/arena.ts";
import { describeSite, expectAccessible, PHONE } from "./support/site.ts";
import { button, expectText } from "./support/workshop.ts";

describeSite(
  "looking after a server",
  (open, site) => {
    it("takes, downloads and deletes a backup, and invites somebody who is then told how long a copy lasts", async () => {
      const admin = await openAsAdmin(open, site(), "/arena/admin", PHONE);
      await button(admin, "Back up now").click();
      const row = admin.getByRole("listitem").filter({ hasText: "On request" });
      const [download] = await Promise.all([admin.waitForEvent("download"), row.getByRole("link").click()]);
      await checkBackup(await download.path());
      await expectAccessible(admin);
      await button(row, /^Delete/).click();
      await button(admin, "Delete it for good").click();
      await row.waitFor({ state: "detached" });

      await admin.getByRole("link", { name: "Accounts" }).click();
      await button(admin, "Close sign-up").click();
      await button(admin, "Invite somebody").click();
      const guest = await open(await admin.getByLabel("Invitation link").inputValue());
      await guest.getByLabel("Name", { exact: true }).fill("Ada");
      await guest.getByLabel("Password", { exact: true }).fill(PASSWORD);
      await button(guest, "Create my tank").click();
      await expect.poll(() => guest.url()).not.toContain("invitation");
      await guest.goto("/arena/account");
      await button(guest, "Delete my account").click();
      await expectText(guest.getByRole("dialog"), /last copy .* will be gone on \d+ \w+ \d{4}\./);
    });
  },
  { hasBackups: true },
);
