import { quote } from "../../base/errors.ts";
import type { Router } from "../http/router.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { forPupil, inClass, requireClass } from "./access.ts";
import { courseOf, ownCourse, setWork } from "./course.ts";
import { deleteExercise, judgeExercise, keepExercise } from "./exercises.ts";
import { attemptsOf, handIn, keepComment } from "./lessons.ts";
import { catchUpMarks } from "./marks.ts";

export function courseRoutes(router: Router, services: Services): void {
  const { database, workers, queues } = services;

  router.on("GET /classes/:id/course", ({ player, params }) =>
    database.snapshot(async (db) => courseOf(db, await requireClass(db, player, params.id))),
  );

  router.on("PUT /classes/:id/course", (call) =>
    inClass(services, call, async (write, row) => courseOf(write.db, await setWork(write, row, call.body))),
  );

  router.on("PUT /classes/:id/exercises/:lesson", async (call) => {
    const { player, params, body } = call;
    await requireClass(database.read, player, params.id);
    const exercise = await queues.run(`hand in ${player.id}`, () =>
      judgeExercise(workers, params.id, body.source, "source"),
    );
    if (exercise.lesson === params.lesson)
      return inClass(services, call, (write, row) => keepExercise(write, row, exercise, body));
    const text = {
      en: `the file's id is ${quote(exercise.lesson)}, and the path names another`,
      it: `l'id del file è ${quote(exercise.lesson)}, e il percorso ne indica un altro`,
    };
    throw new Refusal(400, "wrong-value", text, { key: "source" });
  });

  router.on("DELETE /classes/:id/exercises/:lesson", (call) =>
    inClass(services, call, (write, row) => deleteExercise(write, row, call.params.lesson)),
  );

  router.on("PUT /pupils/:id/comments/:lesson", (call) =>
    forPupil(services, call, (write, pupil) => keepComment(write, pupil, call.params.lesson, call.body)),
  );

  router.on("GET /me/course", ({ player }) => database.snapshot((db) => ownCourse(db, player)));

  router.on("GET /me/lessons", async ({ player }) => {
    await catchUpMarks(services, "players.id", player.id);
    return { attempts: await attemptsOf(database.read, player.id) };
  });

  router.on("PUT /me/lessons/:id", ({ player, params, body }) => handIn(services, player, params.id, body));
}
