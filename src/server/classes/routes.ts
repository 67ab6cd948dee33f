import type { LoginCard } from "../../api/classes.ts";
import { ARENA } from "../database/database.ts";
import { requireDraftSize } from "../garage/take-over.ts";
import { setSessionCookie } from "../http/credentials.ts";
import { CHANGED } from "../http/feed.ts";
import type { Router } from "../http/router.ts";
import { type PlayerRow, type PlayerWrite, writeAs } from "../players/players.ts";
import { classTopic, markAbsent, markPresent } from "../players/presence.ts";
import { endSessions } from "../players/sessions.ts";
import { teaches } from "../players/sight.ts";
import { inKey } from "../refusal.ts";
import type { Services } from "../services.ts";
import { type PupilRow, pupilsOf, requireClass, requirePupil } from "./access.ts";
import { reissueCard, signInByCard } from "./cards.ts";
import { dashboardOf, exportClass, workOf } from "./dashboard.ts";
import { attemptsOf, keepAttempt } from "./lessons.ts";
import { changePupil, createClass, enrol, eraseClass, erasePupil, listClasses } from "./roll.ts";

interface Teaching {
  readonly player: PlayerRow;
  readonly params: { readonly id: number };
}

function inClass<Result>(
  services: Services,
  { player, params }: Teaching,
  work: (write: PlayerWrite, id: number) => Promise<Result>,
): Promise<Result> {
  return writeAs(services, player, async (write) => work(write, (await requireClass(write.db, player, params.id)).id));
}

function forPupil<Result>(
  services: Services,
  { player, params }: Teaching,
  work: (write: PlayerWrite, pupil: PupilRow) => Promise<Result>,
): Promise<Result> {
  return writeAs(services, player, async (write) => work(write, await requirePupil(write.db, player, params.id)));
}

export function classRoutes(router: Router, services: Services): void {
  const { database, now } = services;

  router.on("GET /classes", async ({ player }) => ({ classes: await listClasses(database.read, player) }));

  router.on("POST /classes", ({ once, player, body, language }) =>
    once((services) =>
      writeAs(services, player, async (write) => {
        const id = await createClass(write, body.name);
        return { id, cards: await enrol(write, id, body.pupils, language) };
      }),
    ),
  );

  router.on("GET /classes/:id", ({ player, params }) =>
    database.snapshot(async (db) => dashboardOf(db, await requireClass(db, player, params.id), now())),
  );

  router.live("GET /classes/:id/live", ({ player, params }) => ({
    topic: classTopic(params.id),
    current: async () => ((await teaches(database.read, player, params.id)) ? CHANGED : undefined),
  }));

  router.on("PATCH /classes/:id", (call) =>
    inClass(services, call, async ({ db, announce }, id) => {
      await db.updateTable("classes").set({ name: call.body.name }).where("id", "=", id).execute();
      announce(classTopic(id));
    }),
  );

  router.on("DELETE /classes/:id", async (call) => {
    await inClass(services, call, eraseClass);
    call.request.log.info({ by: call.player.id, class: call.params.id }, "class erased");
  });

  router.stream("GET /classes/:id/export", async ({ player, params }) =>
    exportClass(database.read, await requireClass(database.read, player, params.id), now()),
  );

  router.on("POST /classes/:id/pupils", (call) =>
    call.once((services) =>
      inClass(services, call, async (write, id) => ({
        cards: await enrol(write, id, call.body.pupils, call.language),
      })),
    ),
  );

  router.on("POST /classes/:id/cards", (call) =>
    call.once((services) =>
      inClass(services, call, async ({ db }, id) => {
        const cards: LoginCard[] = [];
        for (const pupil of await pupilsOf(db, id)) cards.push(await reissueCard(db, pupil));
        return { cards };
      }),
    ),
  );

  routesAboutPupils(router, services);
  routesOfPupils(router, services);
}

function routesAboutPupils(router: Router, services: Services): void {
  router.on("GET /pupils/:id", ({ player, params }) =>
    services.database.snapshot(async (db) => workOf(db, await requirePupil(db, player, params.id))),
  );

  router.on("PATCH /pupils/:id", (call) =>
    forPupil(services, call, (write, pupil) => changePupil(write, pupil, call.body)),
  );

  router.on("DELETE /pupils/:id", (call) => forPupil(services, call, erasePupil));

  router.on("POST /pupils/:id/card", (call) =>
    call.once((services) =>
      forPupil(services, call, async ({ db, announce }, pupil) => {
        await endSessions(db, announce, pupil.id);
        await markAbsent(db, announce, pupil);
        return reissueCard(db, pupil);
      }),
    ),
  );
}

function routesOfPupils(router: Router, services: Services): void {
  const { database, now } = services;

  router.on("POST /sessions/card", async ({ body, address, reply }) => {
    const token = await signInByCard(services, body.code, address);
    await setSessionCookie(services, reply, token, "until the browser closes");
    return { token };
  });

  router.on("PUT /me/presence", ({ player }) =>
    database.write(ARENA, (db, announce) => markPresent(db, announce, player, now())),
  );

  router.on("GET /me/lessons", async ({ player }) => ({ attempts: await attemptsOf(database.read, player.id) }));

  router.on("PUT /me/lessons/:id", ({ player, params, body }) => {
    inKey("source", () => requireDraftSize(body.source));
    return writeAs(services, player, (write) => keepAttempt(write, params.id, body));
  });
}
