import { expect } from "vitest";
import { digestOf } from "../../../src/server/secrets.ts";
import { houseTank, rivalsOn } from "../../../src/tanks/house/strategies.ts";
import { builtInStrategy, duel, parseField, parseStrategy, printStrategy } from "../../../src/tanks/index.ts";
import type { Client } from "./client.ts";

export const YARD = "name: Yard\n\n1...\n.#..\n..#.\n...2\n";
export const POND = "name: Pond\ntide: after 4 every 2\n\n11..\n.^..\n....\n..22\n";

export async function enter(player: Client, source: string) {
  const { id } = await player.ok("POST /strategies", { name: "Plan", source });
  await player.ok("PUT /league/me", { strategyId: id });
}

export async function settled(reader: Client, path = "/league") {
  await expect.poll(async () => (await reader.ok(`GET ${path}`)).pending, { timeout: 120_000 }).toBe(0);
  return reader.ok(`GET ${path}`);
}

/** A season on these fields. Gives their ids. */
export async function startSeason(admin: Client, sources = [YARD, POND], level = 1): Promise<number[]> {
  const fields = [];
  for (const source of sources) fields.push((await admin.ok("POST /fields", { source })).id);
  await admin.ok("POST /league/seasons", { level, fields });
  return fields;
}

const known = new Map<string, number>();

/** The table as the rule book has it, from fresh duels: by name, `[score, rank]`. */
export function tableByTheRules(players: Record<string, string>, sources: readonly string[], level: number) {
  const fields = sources.map((source) => parseField(source));
  const house = [...new Set(fields.flatMap(rivalsOn))].map((name) => [
    `${houseTank(name).title.en} (house)`,
    builtInStrategy(name),
  ]);
  const entries = [...Object.entries(players).map(([name, source]) => [name, parseStrategy(source)]), ...house].map(
    ([name, strategy]) => ({
      name,
      text: printStrategy(strategy, "en")
        .replace(/\s*#.*/g, "")
        .trim(),
    }),
  );
  const share = (one: string, other: string): number => {
    if (one === other) return 0.5;
    if (digestOf(other) < digestOf(one)) return 1 - share(other, one);
    const key = JSON.stringify([one, other, sources, level]);
    const each = (field) => {
      const { wins, draws, battles } = duel(one, other, { field, levels: [level, level] });
      return (wins + draws / 2) / battles / fields.length;
    };
    if (!known.has(key))
      known.set(
        key,
        fields.reduce((sum, field) => sum + each(field), 0),
      );
    return known.get(key);
  };
  const styleOf = ({ text }) => entries.map((other) => share(text, other.text).toFixed(10)).join();
  const styles = [...new Map(entries.map((entry) => [styleOf(entry), entry]))];
  const scoreOf = (entry) =>
    styles.reduce((sum, [style, other]) => sum + (style === styleOf(entry) ? 0 : share(entry.text, other.text)), 0) /
    (styles.length - 1);
  const scores = entries.map(scoreOf);
  const count = Object.keys(players).length;
  const rankOf = (index) =>
    index < count ? 1 + scores.slice(0, count).filter((score) => score > scores[index] + 1e-12).length : null;
  return Object.fromEntries(
    entries.map(({ name }, index) => [name, [expect.closeTo(scores[index], 11), rankOf(index)]]),
  );
}

export const tableOf = ({ standings }) =>
  Object.fromEntries(standings.map(({ name, score, rank }) => [name, [score, rank]]));
