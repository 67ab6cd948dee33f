import { type ReactElement, useEffect, useState } from "react";
import { parseField } from "../../tanks/arena/field.ts";
import { playBattle } from "../../tanks/battle/battle.ts";
import { isHit } from "../../tanks/battle/timeline.ts";
import { builtInStrategy } from "../../tanks/house/strategies.ts";
import { Battlefield } from "../tanks/board/battlefield.tsx";
import { useReducedMotion } from "../ui/page-hooks.ts";

const BATTLE = playBattle(
  ["hunter", "sapper", "patroller", "dodger"].map((name) => ({ strategy: builtInStrategy(name) })),
  { field: parseField("1.........3\n...#...#...\n.#.........\n.........#.\n...#...#...\n4.........2"), seed: 3 },
);
const FIRST_HIT = BATTLE.steps.findIndex(isHit) + 1;
const STEP_MS = 190;

/** The opening of a real battle. It stops at the first hit, so that it never keeps moving beside the text. */
export default function TankPicture({ label }: { readonly label: string }): ReactElement {
  const isStill = useReducedMotion();
  const [played, setPlayed] = useState(0);
  useEffect(() => {
    if (isStill || played === FIRST_HIT) return undefined;
    const timer = setTimeout(() => setPlayed(played + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isStill, played]);
  return <Battlefield battle={BATTLE} played={isStill ? FIRST_HIT : played} stepMs={2 * STEP_MS} label={label} />;
}
