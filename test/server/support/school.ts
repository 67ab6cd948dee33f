import { readFileSync } from "node:fs";
import { openLadder } from "./site.ts";

/** Solves the lesson `shoot`, and the sample exercise. */
export const SPINNER = "if enemy in line of fire then shoot\notherwise turn right";

export const EXERCISE = JSON.parse(readFileSync("test/golden/exercise-v1.json", "utf8"));
export const exerciseFile = (change: object = {}) => JSON.stringify({ ...EXERCISE, ...change });

export async function openSchool() {
  const site = await openLadder();
  async function newTeacher(name: string) {
    const teacher = await site.stranger.signUp(name);
    await site.admin.ok(`PATCH /admin/accounts/${(await teacher.me()).account.id}`, { teacher: true });
    return teacher;
  }
  const byCard = async ({ code }) =>
    site.stranger.bearing((await site.stranger.ok("POST /sessions/card", { code })).token);
  const teacher = await newTeacher("Teacher");
  const { id, cards } = await teacher.ok("POST /classes", {
    name: "3B",
    pupils: ["Rossi Anna", "Rossi Anna", "Neri Bo"],
  });
  const glance = async (pupil: number) => (await teacher.ok(`GET /classes/${id}`)).pupils[pupil];
  return { ...site, newTeacher, byCard, teacher, id, cards, glance };
}
