import { type ReactElement, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { Button } from "../../ui/button.tsx";
import { replayStore, type Sitting } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

export interface PodiumSwitch {
  readonly shown: boolean;
  /** Leaves the focus on `button`. */
  hide(): void;
  readonly button: ReactElement;
}

/** The podium rises when a game is over, and can be put aside to look at the board. */
export function usePodiumSwitch(over: boolean): PodiumSwitch {
  const t = useLocalStrings();
  const [hidden, setHidden] = useState(false);
  const ref = useRef<HTMLButtonElement>(null);
  if (!over && hidden) setHidden(false);
  return {
    shown: over && !hidden,
    hide() {
      setHidden(true);
      ref.current?.focus();
    },
    button: (
      <Button ref={ref} onClick={() => setHidden(!hidden)}>
        {t(hidden ? "showResult" : "hideResult")}
      </Button>
    ),
  };
}

export function WatchReplay({ current }: { readonly current: Sitting }): ReactElement {
  const t = useLocalStrings();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const watch = (): void => {
    replayStore.set(current);
    void navigate("/goose/replay", { state: { from: pathname } });
  };
  return (
    <Button icon="play" disabled={current.game.moves.length === 0} onClick={watch}>
      {t("replay")}
    </Button>
  );
}
