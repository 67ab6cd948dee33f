import { type ComponentType, type ReactElement, useEffect } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { Game } from "../../../goose/index.ts";
import { playersOf, rotated, type Seat, withResult } from "../../../goose/seats.ts";
import { preferenceStore } from "../../ui/preferences.ts";
import { useStore } from "../../ui/storage.ts";
import { GameTable } from "./game-table.tsx";
import type { HostActs } from "./host-menu.tsx";
import { throwDice } from "./luck.ts";
import { AT_TABLE, GameOffer } from "./stored-game.tsx";
import { type Sitting, sitting, tableStore } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

export interface TablePageProps {
  readonly current: Sitting;
  /** A server's way to take this game to phones. */
  readonly OpenToPhones?: ComponentType<{ readonly current: Sitting }> | undefined;
}

/** The game that this browser keeps. */
export function TablePage({ current, OpenToPhones }: TablePageProps): ReactElement {
  const t = useLocalStrings();
  const navigate = useNavigate();
  const isChosen = useLocation().state?.atTable === true;
  const [preferences, setPreferences] = useStore(preferenceStore);
  const { game, seats, id, offered } = current;
  const isLeftHere = !isChosen && (game.moves.length > 0 || offered !== undefined);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  /** A change is stored before it is shown, so that a reload can neither lose a throw nor buy another try. */
  const store = (next: Sitting): void => {
    if (tableStore.get() !== current) return;
    if (!isChosen) void navigate("/goose", { replace: true, state: AT_TABLE });
    tableStore.set(next);
  };
  const begin = (order: readonly Seat[]): void =>
    store(sitting(new Game({ ...game.setup, ...playersOf(order, game.choice) }), order));
  const move = (dice: readonly number[], kept?: number): void => {
    const next = game.after(game.moves.length);
    next.play(dice, kept);
    store(sitting(next, seats, id));
  };
  const host: HostActs = {
    setRealDice: (realDice) => setPreferences({ ...preferences, realDice }),
    setComputer(player, computer, skill = seats[player]?.skill) {
      const changed = seats.map((seat, each) => (each === player ? { ...seat, computer, skill } : seat));
      store(sitting(game, changed, id, offered));
    },
    play(dice) {
      if (offered) return;
      if (game.choice && dice[0] !== dice[1]) store(sitting(game, seats, id, dice));
      else move(dice);
    },
    takeBack: (moves) => store(sitting(game.after(moves), seats, id)),
    restart: () => begin(seats),
    rematch: () => begin(rotated(withResult(seats, game.position.winner))),
  };
  const newGame = (
    <Link className="button" to="/goose/new">
      {t("newGame")}
    </Link>
  );
  return (
    <GameTable
      id={id}
      title={t("title")}
      game={game}
      offered={offered}
      seats={seats}
      realDice={preferences.realDice}
      host={host}
      onThrow={() => host.play(throwDice(game.dicePerThrow))}
      onKeep={(face) => offered && move(offered, face)}
      mayChoose
      computerDelay={isLeftHere ? undefined : 0}
      nextSteps={newGame}
      menu={() => (
        <>
          {OpenToPhones && <OpenToPhones current={current} />}
          <Link className="button" to="/goose/designer">
            {t("design")}
          </Link>
        </>
      )}
      cover={isLeftHere && game.status === "playing" && <GameOffer current={current}>{newGame}</GameOffer>}
    />
  );
}
