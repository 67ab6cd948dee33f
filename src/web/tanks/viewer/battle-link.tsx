import { type ReactElement, useState } from "react";
import type { Battle } from "../../../tanks/battle/record.ts";
import { Checkbox, TextInput } from "../../ui/inputs.tsx";
import { useViewerStrings } from "./strings.ts";
import type { Cue, Playback } from "./use-playback.ts";

/**
 * `?turn=12` opens a battle paused at the end of that turn, and `&tank=0` just after that tank's action in it.
 * A turn past the last opens the end. Undefined if the address names no turn.
 */
export function cueInAddress({ steps }: Battle, search: URLSearchParams): Cue | undefined {
  const turn = Number(search.get("turn"));
  if (!Number.isInteger(turn) || turn < 1) return undefined;
  const named = steps.findIndex((step) => step.turn === turn && String(step.tank) === search.get("tank"));
  return { played: 1 + (named >= 0 ? named : steps.findLastIndex((step) => step.turn <= turn)), playing: false };
}

interface BattleLinkProps {
  readonly playback: Playback;
  /** Of the battle from its start. */
  readonly address: string;
}

/** The battle's address to copy, which can name the moment on show. */
export function BattleLink({ playback, address }: BattleLinkProps): ReactElement {
  const t = useViewerStrings();
  const [namesTurn, setNamesTurn] = useState(false);
  const { battle, played, original } = playback;
  // No address leads to the battle that would have followed.
  const step = original ? undefined : playback.step;
  const tank = step?.turn === battle.steps[played]?.turn ? `&tank=${step?.tank}` : "";
  const moment = step && namesTurn ? `${address.includes("?") ? "&" : "?"}turn=${step.turn}${tank}` : "";
  const choose = (isChosen: boolean): void => {
    setNamesTurn(isChosen);
    playback.seek(played);
  };
  return (
    <>
      <TextInput label={t("link")} readOnly value={address + moment} onFocus={({ target }) => target.select()} />
      {step && (
        <Checkbox checked={namesTurn} onChange={choose}>
          {t("linkAtTurn", { turn: step.turn })}
        </Checkbox>
      )}
    </>
  );
}
