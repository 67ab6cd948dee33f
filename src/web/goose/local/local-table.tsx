import type { ReactElement } from "react";
import { type Game, printReplay } from "../../../goose/index.ts";
import { Button } from "../../ui/button.tsx";
import { downloadText } from "../../ui/files.tsx";
import { useStore } from "../../ui/storage.ts";
import { TableView, type TableViewProps } from "../table/table-view.tsx";
import { preferenceStore } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

/** A table with this browser's preferences: the odds, the pace and the sound. */
export function LocalTable({ tools, ...table }: Omit<TableViewProps, "showOdds" | "onShowOdds">): ReactElement {
  const t = useLocalStrings();
  const [preferences, setPreferences] = useStore(preferenceStore);
  const { fast, sound } = preferences;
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
          <Button
            look="quiet"
            icon={sound ? "sound" : "mute"}
            label={t("sound")}
            aria-pressed={sound}
            onClick={() => setPreferences({ ...preferences, sound: !sound })}
          />
          {tools}
        </>
      }
    />
  );
}

export function SaveReplay({ game }: { readonly game: Game }): ReactElement {
  const t = useLocalStrings();
  return (
    <Button icon="download" onClick={() => downloadText(`goose-${game.level}.json`, printReplay(game))}>
      {t("saveReplay")}
    </Button>
  );
}
