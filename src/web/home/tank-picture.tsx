import { type ReactElement, useEffect, useState } from "react";
import { parseField } from "../../tanks/arena/field.ts";
import { playBattle } from "../../tanks/battle/battle.ts";
import { isHit } from "../../tanks/battle/timeline.ts";
import { builtInStrategy } from "../../tanks/house/strategies.ts";
import { Battlefield } from "../tanks/board/battlefield.tsx";
import { useReducedMotion } from "../ui/page-hooks.ts";

const BATTLE = playBattle(
  ["wader", "lookout", "smuggler", "wader"].map((name) => ({ strategy: builtInStrategy(name) })),
  {
    field: parseField(
      "tide: after 1 every 2\n1..........3\n...#....#...\n.....^^.....\n.#........#.\n....#..#....\n4..........2",
    ),
    seed: 3,
  },
);
const LAST = BATTLE.steps.findIndex((step) => isHit(step) && step.turn > 6) + 1;
const STEP_MS = 190;

/** The opening of a real battle. It stops at a hit once the water is in, so that it never keeps moving beside the text. */
export default function TankPicture({ label }: { readonly label: string }): ReactElement {
  const isStill = useReducedMotion();
  const [played, setPlayed] = useState(0);
  useEffect(() => {
    if (isStill || played === LAST) return undefined;
    const timer = setTimeout(() => setPlayed(played + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isStill, played]);
  return <Battlefield battle={BATTLE} played={isStill ? LAST : played} stepMs={2 * STEP_MS} label={label} />;
}
