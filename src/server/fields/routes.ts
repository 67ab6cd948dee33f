import { lobbyTopic } from "../database/hub.ts";
import type { Router } from "../http/router.ts";
import { writeAs } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { closeOffer, offeredFields, takeOffer } from "./built-in.ts";
import { addField, changeField, deleteField, listFields, readField, requireField } from "./store.ts";

export function fieldRoutes(router: Router, services: Services): void {
  const { read } = services.database;

  router.on("GET /fields", async () => ({ fields: await listFields(read, "published") }));

  router.on("GET /admin/fields", async () => ({
    fields: await listFields(read, "all"),
    offered: await offeredFields(read),
  }));

  router.on("PUT /admin/fields/offer", ({ player, body }) =>
    writeAs(services, player, ({ db, now }) => (body.accept ? takeOffer(db, now) : closeOffer(db))),
  );

  router.on("GET /fields/:id", async ({ params, viewer }) =>
    requireField(read, params.id, (await viewer())?.admin ? "all" : "published"),
  );

  router.on("POST /fields", ({ once, player, body }) =>
    once((services) => writeAs(services, player, ({ db, now }) => addField(db, body.source, body.status, now))),
  );

  router.on("PATCH /fields/:id", ({ player, params, body }) =>
    writeAs(services, player, async ({ db, announce, now }) => {
      const lobbies = db.selectFrom("lobbies").select("code").where("field_id", "=", params.id);
      for (const { code } of await lobbies.execute()) announce(lobbyTopic(code));
      return changeField(db, params.id, body, now);
    }),
  );

  router.on("DELETE /fields/:id", ({ player, params }) =>
    writeAs(services, player, ({ db }) => deleteField(db, params.id)),
  );

  router.on("POST /fields/fairness", async ({ body, reply }) => {
    const { levels } = readField(body.source);
    // An editor asks again at every stroke, and drops the request that it no longer needs.
    const dropped = new AbortController();
    reply.raw.once("close", () => dropped.abort());
    try {
      const task = { source: body.source, level: body.level ?? levels?.from ?? 1 };
      return await services.workers.fairness(task, dropped.signal);
    } catch (error) {
      if (!dropped.signal.aborted) throw error;
      throw new Refusal(408, "cancelled", { en: "the request was dropped", it: "la richiesta è stata interrotta" });
    }
  });
}
