import { type ReactElement, useState } from "react";
import type { Battle } from "../../tanks/battle/record.ts";
import { Battlefield } from "../tanks/board/battlefield.tsx";
import { useReducedMotion, useTimeout } from "../ui/page-hooks.ts";
import opening from "./opening.json";

// Recorded by opening.test.ts, so that the home page needs neither the parser nor the engine.
const BATTLE = opening as unknown as Battle;
const LAST = BATTLE.steps.length;
const STEP_MS = 190;

/** The opening of a real battle. It stops at a hit once the water is in, so that it never keeps moving beside the text. */
export default function TankPicture({ label }: { readonly label: string }): ReactElement {
  const isStill = useReducedMotion();
  const [played, setPlayed] = useState(0);
  useTimeout(() => setPlayed(played + 1), !isStill && played < LAST && STEP_MS, played);
  return <Battlefield battle={BATTLE} played={isStill ? LAST : played} stepMs={2 * STEP_MS} label={label} />;
}
