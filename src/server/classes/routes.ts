import type { LoginCard } from "../../api/classes.ts";
import { ARENA } from "../database/database.ts";
import { setSessionCookie } from "../http/credentials.ts";
import { CHANGED } from "../http/feed.ts";
import type { Router } from "../http/router.ts";
import { writeAs } from "../players/players.ts";
import { classTopic, markAbsent, markPresent } from "../players/presence.ts";
import { endSessions } from "../players/sessions.ts";
import { teaches } from "../players/sight.ts";
import type { Services } from "../services.ts";
import { forPupil, inClass, pupilsOf, requireClass, requirePupil } from "./access.ts";
import { reissueCard, signInByCard } from "./cards.ts";
import { dashboardOf, exportClass, workOf } from "./dashboard.ts";
import { giveUpClass, sweepClass } from "./erasing.ts";
import { importClass } from "./importing.ts";
import { catchUpMarks } from "./marks.ts";
import { changeClass, changePupil, createClass, enrol, erasePupil, listClasses, movePupil } from "./roll.ts";
import { addTeacher, removeTeacher } from "./teachers.ts";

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

  router.on("POST /classes/import", (call) => call.once((finishing) => importClass(services, finishing, call)));

  router.on("GET /classes/:id", async ({ player, params, query }) => {
    await catchUpMarks(services, "players.class_id", (await requireClass(database.read, player, params.id)).id);
    const asked = { teacherId: player.id, now: now(), lesson: query.lesson };
    return database.snapshot(async (db) => dashboardOf(db, await requireClass(db, player, params.id), asked));
  });

  router.live("GET /classes/:id/live", ({ player, params }) => ({
    topic: classTopic(params.id),
    current: async () => ((await teaches(database.read, player, params.id)) ? CHANGED : undefined),
  }));

  router.on("PATCH /classes/:id", (call) =>
    inClass(services, call, (write, row) => changeClass(write, row, call.body), "archived"),
  );

  router.on("DELETE /classes/:id", async (call) => {
    await inClass(services, call, giveUpClass, "archived");
    await sweepClass(services, call.params.id);
    call.request.log.info({ by: call.player.id, class: call.params.id }, "class erased");
  });

  router.on("PUT /classes/:id/teachers", (call) =>
    inClass(services, call, (write, row) => addTeacher(write, row, call.body.name), "archived"),
  );

  router.on("DELETE /classes/:id/teachers/:teacher", (call) =>
    inClass(services, call, (write, row) => removeTeacher(write, row, call.params.teacher), "archived"),
  );

  router.stream("GET /classes/:id/export", async ({ player, params, language }) => {
    const row = await requireClass(database.read, player, params.id);
    await catchUpMarks(services, "players.class_id", row.id);
    return exportClass(database.read, row, language, now());
  });

  router.on("POST /classes/:id/pupils", (call) =>
    call.once((services) =>
      inClass(services, call, async (write, { id }) => ({
        cards: await enrol(write, id, call.body.pupils, call.language),
      })),
    ),
  );

  router.on("POST /classes/:id/cards", (call) =>
    call.once((services) =>
      inClass(services, call, async ({ db, announce }, { id }) => {
        const cards: LoginCard[] = [];
        for (const pupil of await pupilsOf(db, id)) cards.push(await reissueCard(db, pupil));
        announce(classTopic(id));
        return { cards };
      }),
    ),
  );

  routesAboutPupils(router, services);
  routesOfPupils(router, services);
}

function routesAboutPupils(router: Router, services: Services): void {
  const { database } = services;

  router.on("GET /pupils/:id", async ({ player, params }) => {
    await catchUpMarks(services, "players.id", (await requirePupil(database.read, player, params.id)).id);
    return database.snapshot(async (db) => workOf(db, await requirePupil(db, player, params.id)));
  });

  router.on("PATCH /pupils/:id", (call) =>
    forPupil(services, call, async (write, pupil) => {
      await changePupil(write, pupil, call.body);
      await movePupil(write, pupil, call.body.classId ?? pupil.class_id);
    }),
  );

  router.on("DELETE /pupils/:id", (call) => forPupil(services, call, erasePupil, "archived"));

  router.on("POST /pupils/:id/card", (call) =>
    call.once((services) =>
      forPupil(services, call, async (write, pupil) => {
        await endSessions(write, pupil.id, "new-card");
        await markAbsent(write.db, write.announce, pupil);
        return reissueCard(write.db, pupil);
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
}
