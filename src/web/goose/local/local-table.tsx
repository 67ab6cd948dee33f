import type { ReactElement } from "react";
import { recordOf } from "../../../goose/game.ts";
import { type Game, playGame, printReplay } from "../../../goose/index.ts";
import { playersOf, type Seat } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { downloadText } from "../../ui/files.tsx";
import { preferenceStore } from "../../ui/preferences.ts";
import { SoundSwitch } from "../../ui/sound.tsx";
import { useStore } from "../../ui/storage.ts";
import { TableView, type TableViewProps } from "../table/table-view.tsx";
import { useLocalStrings } from "./strings.ts";

/** A table with this browser's preferences: the odds, the pace and the sound. */
export function LocalTable({ tools, ...table }: Omit<TableViewProps, "showOdds" | "onShowOdds">): ReactElement {
  const t = useLocalStrings();
  const [preferences, setPreferences] = useStore(preferenceStore);
  const { fast } = preferences;
  return (
    <TableView
      {...table}
      showOdds={preferences.odds}
      onShowOdds={(odds) => setPreferences({ ...preferences, odds })}
      tools={
        <>
          <Button
            look="quiet"
            icon="fast"
            label={t("fast")}
            aria-pressed={fast}
            onClick={() => setPreferences({ ...preferences, fast: !fast })}
          />
          <SoundSwitch />
          {tools}
        </>
      }
    />
  );
}

export function SaveReplay({ game, seats }: { readonly game: Game; readonly seats: readonly Seat[] }): ReactElement {
  const t = useLocalStrings();
  const save = (): void => {
    const played = playGame({ ...recordOf(game), ...playersOf(seats, game.choice) });
    downloadText(`goose-${game.level}.json`, printReplay(played));
  };
  return (
    <Button icon="download" onClick={save}>
      {t("saveReplay")}
    </Button>
  );
}
