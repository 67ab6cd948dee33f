import { HOUR, MAX_WORK_FILES_AN_HOUR } from "../../api/limits.ts";
import { forPupil, requirePupil } from "../classes/access.ts";
import { ARENA } from "../database/database.ts";
import { playerTopic } from "../database/hub.ts";
import { requireRoom, spend, storedBytes, type Throttle } from "../database/throttles.ts";
import type { Router } from "../http/router.ts";
import { filesOf, keepFile } from "../players/files.ts";
import { type PlayerRow, writeAs } from "../players/players.ts";
import { classTopic } from "../players/presence.ts";
import { Refusal, staleRevision } from "../refusal.ts";
import type { Services } from "../services.ts";
import { savedBy } from "../strategies/allowance.ts";
import type { ReadWork } from "../threads/read-work.ts";
import { exportWork } from "./export.ts";
import { mergeWork, type OwnersWrite } from "./merge.ts";

function filesFor({ id }: PlayerRow): Throttle {
  const text = {
    en: `an account takes at most ${MAX_WORK_FILES_AN_HOUR} work files an hour`,
    it: `un account accetta al massimo ${MAX_WORK_FILES_AN_HOUR} file di lavoro all'ora`,
  };
  return { key: `work:${id}`, most: MAX_WORK_FILES_AN_HOUR, within: HOUR, refusal: { code: "too-many-saves", text } };
}

export function workRoutes(router: Router, services: Services): void {
  const { database, workers, now } = services;
  // Counted in a write of its own, since a file that is then refused has cost as much to read and judge.
  const readFor = async (owner: PlayerRow, source: string): Promise<ReadWork> => {
    await requireRoom(database.read, savedBy(owner.id), now());
    await database.write(ARENA, (db) => spend(db, filesFor(owner), now()));
    const reading = await workers.readWork(source);
    if (!("fault" in reading)) return reading;
    const { code, text, line, column } = reading.fault;
    throw new Refusal(400, code, text, { key: "source", line, column });
  };

  router.stream("GET /me/work", ({ player }) => exportWork(services, player));

  router.on("GET /me/files", async ({ player, query }) => ({
    files: await filesOf(database.read, player.id, query.name),
  }));

  router.on("PUT /me/files/:name", ({ player, params: { name }, body: { source, replaces } }) =>
    writeAs(services, player, async ({ db, announce, now }) => {
      const [stored] = await filesOf(db, player.id, name);
      if ((stored?.source ?? "") !== replaces) throw staleRevision();
      await spend(db, savedBy(player.id), now, storedBytes(source));
      await keepFile(db, player.id, { name, source }, now);
      announce(playerTopic(player.id));
    }),
  );

  router.on("POST /me/work", ({ once, player, body, language }) =>
    once(async (finishing) => {
      const inWrite: OwnersWrite = (through, work) => writeAs(through, player, work);
      return mergeWork({ services, finishing, inWrite }, player, await readFor(player, body.source), language);
    }),
  );

  router.on("POST /pupils/:id/work", ({ once, player, params, body, language }) =>
    once(async (finishing) => {
      const owner = await requirePupil(database.read, player, params.id);
      const inWrite: OwnersWrite = (through, work) =>
        forPupil(through, { player, params }, (write, pupil) => {
          write.announce(classTopic(pupil.class_id));
          return work({ ...write, player: pupil });
        });
      return mergeWork({ services, finishing, inWrite }, owner, await readFor(owner, body.source), language);
    }),
  );
}
