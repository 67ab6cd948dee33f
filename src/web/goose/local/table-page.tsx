import { type ComponentType, type ReactElement, useEffect } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { Game } from "../../../goose/index.ts";
import { rotated, type Seat, withResult } from "../../../goose/seats.ts";
import { useStore } from "../../ui/storage.ts";
import { GameTable } from "./game-table.tsx";
import type { HostActs } from "./host-menu.tsx";
import { throwDice } from "./luck.ts";
import { AT_TABLE, GameOffer } from "./stored-game.tsx";
import { preferenceStore, type Sitting, sitting, tableStore } from "./stores.ts";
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
  const { game, seats, id } = current;
  const isOffered = !isChosen && game.moves.length > 0;
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  /** A change is stored before it is shown, so that a reload can neither lose a throw nor buy another try. */
  const keep = (next: Sitting): void => {
    if (tableStore.get() !== current) return;
    if (!isChosen) void navigate("/goose", { replace: true, state: AT_TABLE });
    tableStore.set(next);
  };
  const begin = (order: readonly Seat[]): void =>
    keep(sitting(new Game({ level: game.level, board: game.board, players: order.map(({ name }) => name) }), order));
  const host: HostActs = {
    setRealDice: (realDice) => setPreferences({ ...preferences, realDice }),
    setComputer(player, computer) {
      const changed = seats.map((seat, each) => (each === player ? { ...seat, computer } : seat));
      keep(sitting(game, changed, id));
    },
    play(dice) {
      const next = game.after(game.moves.length);
      next.play(dice);
      keep(sitting(next, seats, id));
    },
    takeBack: (moves) => keep(sitting(game.after(moves), seats, id)),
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
      seats={seats}
      realDice={preferences.realDice}
      host={host}
      onThrow={() => host.play(throwDice(game.dicePerThrow))}
      computerDelay={isOffered ? undefined : 0}
      nextSteps={newGame}
      menu={() => (
        <>
          {OpenToPhones && <OpenToPhones current={current} />}
          <Link className="button" to="/goose/designer">
            {t("design")}
          </Link>
        </>
      )}
      cover={isOffered && <GameOffer current={current}>{newGame}</GameOffer>}
    />
  );
}
