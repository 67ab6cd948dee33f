import { expect, it } from "vitest";
import { isHit } from "../../tanks/battle/timeline.ts";
import { builtInStrategy, parseField, playBattle } from "../../tanks/index.ts";

const FIELD =
  "tide: after 1 every 2\n1..........3\n...#....#...\n.....^^.....\n.#........#.\n....#..#....\n4..........2";

// `vitest run --update` records it again.
it("the home page shows the opening of a real battle", async () => {
  const entrants = ["wader", "lookout", "smuggler", "wader"].map((name) => ({ strategy: builtInStrategy(name) }));
  const battle = playBattle(entrants, { field: parseField(FIELD), seed: 3 });
  const last = battle.steps.findIndex((step) => isHit(step) && step.turn > 6);
  const tanks = battle.tanks.map((tank) => ({ ...tank, strategy: undefined }));
  const opening = { ...battle, tanks, steps: battle.steps.slice(0, last + 1) };
  await expect(JSON.stringify(opening)).toMatchFileSnapshot("opening.json");
});
