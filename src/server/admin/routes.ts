import { hashPassword, randomPassword, setPassword } from "../accounts/passwords.ts";
import { issueInvitation } from "../accounts/sign-up.ts";
import { isSignUpOpen, setSignUpOpen } from "../database/settings.ts";
import type { Router } from "../http/router.ts";
import { writeAs } from "../players/players.ts";
import type { Services } from "../services.ts";
import { changeAccount, listAccounts, requireAccount } from "./accounts.ts";

export function adminRoutes(router: Router, services: Services): void {
  router.on("GET /admin/accounts", ({ query }) => listAccounts(services.database.read, query));

  router.on("PATCH /admin/accounts/:id", async ({ player, params, body, request }) => {
    const account = await writeAs(services, player, (write) => changeAccount(write, params.id, body));
    request.log.info({ by: player.id, account: account.id, change: body }, "account changed");
    return account;
  });

  router.on("POST /admin/accounts/:id/password", async ({ player, token, params, body, request }) => {
    const password = body.password ?? randomPassword();
    const passwordHash = await hashPassword(password);
    await writeAs(services, player, async (write) =>
      setPassword(
        { ...write, player: await requireAccount(write.db, params.id) },
        passwordHash,
        "password-reset",
        token,
      ),
    );
    request.log.info({ by: player.id, account: params.id }, "password reset");
    return { password };
  });

  router.on("POST /admin/invitations", ({ once, player, request }) =>
    once(async (keeping) => {
      const invitation = await writeAs(keeping, player, ({ db, now }) => issueInvitation(db, now));
      request.log.info({ by: player.id }, "invitation made");
      return invitation;
    }),
  );

  router.on("PATCH /admin/settings", async ({ player, body, request }) => {
    const settings = await writeAs(services, player, async ({ db }) => {
      if (body.signUpOpen !== undefined) await setSignUpOpen(db, body.signUpOpen);
      return { signUpOpen: await isSignUpOpen(db) };
    });
    request.log.info({ by: player.id, change: body }, "settings changed");
    return settings;
  });
}
