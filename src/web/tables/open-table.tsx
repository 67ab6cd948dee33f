import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import type { NewTable } from "../../api/tables.ts";
import type { Seat } from "../../goose/seats.ts";
import { choiceStore, type Sitting, tableStore } from "../goose/local/stores.ts";
import type { Caller } from "../online/client.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { preferenceStore } from "../ui/preferences.ts";
import { keepKey, pathOfTable } from "./keys.ts";
import { useOnlineTableStrings } from "./strings.ts";

/** Opens a table that plays as this screen would. Gives its path. */
export async function openTable(call: Caller, setup: NewTable): Promise<string> {
  const options = { byLot: choiceStore.get().byLot, realDice: preferenceStore.get().realDice };
  const table = await call("POST /tables", { body: { ...options, ...setup } });
  keepKey(table);
  return pathOfTable(table.code);
}

export const newSeatOf = ({ name, emblem, computer, skill, wins }: Seat): Seat => ({
  name,
  emblem,
  computer,
  skill,
  wins,
});

/** Moves this screen's game to the server as it stands, with its score. The phones then ask for their seats. */
export function OpenToPhones({ current: { game, seats, offered = [] } }: { readonly current: Sitting }): ReactElement {
  const t = useOnlineTableStrings();
  const navigate = useNavigate();
  const action = useAction();
  const open = async (call: Caller): Promise<void> => {
    const path = await openTable(call, {
      level: game.level,
      board: { ...game.board },
      choice: game.choice,
      players: seats.map(newSeatOf),
      dice: [...game.dice, ...offered],
      keep: game.keep,
      byLot: false,
    });
    await navigate(`${path}?invite`);
    tableStore.set(null);
  };
  return (
    <>
      <Button icon="person" disabled={action.busy} onClick={() => void action.run(open)}>
        {t("toPhones")}
      </Button>
      <Refusal action={action} />
    </>
  );
}
