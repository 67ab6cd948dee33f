import type { FastifyReply } from "fastify";
import type { Session } from "../../api/accounts.ts";
import { ARENA } from "../database/database.ts";
import { playerTopic } from "../database/hub.ts";
import { clearSessionCookie, setSessionCookie } from "../http/credentials.ts";
import { CHANGED } from "../http/feed.ts";
import type { Router } from "../http/router.ts";
import { awayTotals } from "../ladder/away.ts";
import { profileOf } from "../ladder/standings.ts";
import { accountOf, renameTank, writeAs } from "../players/players.ts";
import { markAbsent } from "../players/presence.ts";
import { classTermsOf, refusePupil } from "../players/school-ties.ts";
import { endOfSession, endSession, playerOfSession } from "../players/sessions.ts";
import type { Services } from "../services.ts";
import { requireStrategy, strategySummary } from "../strategies/store.ts";
import { markBrowser } from "./browser-mark.ts";
import { deleteAccount } from "./deletion.ts";
import { exportAccount } from "./export.ts";
import { hashPassword, setPassword } from "./passwords.ts";
import { confirmPassword, requireSamePassword, signIn, signInAgain } from "./sign-in.ts";
import { setUpAdmin, signUp } from "./sign-up.ts";

export function accountRoutes(router: Router, services: Services): void {
  const { database, now } = services;
  const welcome = async (reply: FastifyReply, token: string): Promise<Session> => {
    await setSessionCookie(services, reply, token);
    markBrowser(reply, (await playerOfSession(database.read, token, now()))?.password_hash);
    return { token };
  };

  router.on("POST /accounts", async (call) => {
    const token = await call.once(
      (services) => signUp(services, call.body, call),
      () => signInAgain(services, call.body, call),
    );
    return welcome(call.reply, token);
  });

  router.on("POST /setup", async (call) => {
    const setUp = async (services: Services): Promise<string> => {
      const token = await setUpAdmin(services, call.body, call.language);
      call.request.log.info("first administrator made");
      return token;
    };
    return welcome(call.reply, await call.once(setUp, () => signInAgain(services, call.body, call)));
  });

  router.on("POST /sessions", async (call) => {
    const token = await signIn(services, call.body, call).catch((refusal) => {
      markBrowser(call.reply);
      throw refusal;
    });
    return welcome(call.reply, token);
  });

  router.on("DELETE /sessions/current", async ({ token, viewer, reply }) => {
    const player = await viewer();
    await database.write(ARENA, async (db, announce) => {
      if (token !== undefined) await endSession(db, announce, token);
      if (player) await markAbsent(db, announce, player);
    });
    await clearSessionCookie(services, reply);
  });

  router.on("GET /me", ({ token }) =>
    database.snapshot(async (db) => {
      if (token === undefined) return { player: null };
      const player = await playerOfSession(db, token, now());
      if (!player) return { player: null, ended: await endOfSession(db, token) };
      return {
        player: {
          account: accountOf(player),
          tank: await profileOf(db, player),
          activeStrategy: strategySummary(await requireStrategy(db, player, player.active_strategy_id), player),
          ...(await classTermsOf(db, player)),
          unseenBattles: (await awayTotals(db, player)).total,
        },
      };
    }),
  );

  router.live("GET /me/live", ({ player }) => ({ topic: playerTopic(player.id), current: async () => CHANGED }));

  router.on("PUT /me/tank", ({ player, body }) => {
    refusePupil(player);
    return writeAs(services, player, async (write) =>
      profileOf(write.db, await renameTank(write, write.player, body.name)),
    );
  });

  router.on("PUT /me/password", async (call) => {
    refusePupil(call.player);
    const change = async (keeping: Services): Promise<string> => {
      // Outside `once`: counting a wrong guess is a write too, and would be kept as if the password had changed.
      await confirmPassword(services, call, call.body.current, "current");
      const passwordHash = await hashPassword(call.body.password);
      await writeAs(keeping, call.player, (write) => setPassword(write, passwordHash, "password-changed", call.token));
      return passwordHash;
    };
    const credentials = { name: call.player.name, password: call.body.password };
    const again = async (): Promise<string> => (await requireSamePassword(services, credentials, call)).password_hash;
    markBrowser(call.reply, await call.once(change, again));
  });

  router.stream("GET /me/export", async ({ player, language, reply }) => {
    const data = await exportAccount(database.read, player, language, now());
    reply.header("content-disposition", 'attachment; filename="caselle-account.json"');
    return data;
  });

  router.on("DELETE /me", async (call) => {
    refusePupil(call.player);
    await confirmPassword(services, call, call.body.password, "password");
    await writeAs(services, call.player, deleteAccount);
    call.request.log.info({ account: call.player.id }, "account deleted");
    await clearSessionCookie(services, call.reply);
  });
}
