import "./local.css";
import type { ReactElement } from "react";
import { boardTitle } from "../../../goose/board-titles.ts";
import { LEVEL_NAMES, LEVELS, type Level } from "../../../goose/level.ts";
import { Select } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ArtIcon, type ArtName } from "../board/art.tsx";
import type { BoardChoice } from "./board-choices.ts";
import { OWN_BOARD } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

const LEVEL_ART: Readonly<Record<Level, readonly ArtName[]>> = {
  base: ["flag"],
  strength: ["strength"],
  gold: ["gold"],
  "strength-gold": ["strength", "gold"],
  classic: ["goose"],
};

interface GamePickerProps {
  readonly level: Level;
  readonly boards: readonly BoardChoice[];
  readonly boardKey: string;
  readonly onLevel: (level: Level) => void;
  readonly onBoard: (key: string) => void;
}

export function GamePicker({ level, boards, boardKey, onLevel, onBoard }: GamePickerProps): ReactElement {
  const t = useLocalStrings();
  const language = useLanguage();
  return (
    <>
      <fieldset>
        <legend className="caption">{t("level")}</legend>
        <div className="goose-tiles goose-levels">
          {LEVELS.map((each) => (
            <label key={each}>
              <input type="radio" name="level" checked={each === level} onChange={() => onLevel(each)} />
              <span>
                {LEVEL_ART[each].map((art) => (
                  <ArtIcon key={art} name={art} />
                ))}
              </span>
              {LEVEL_NAMES[each][language]}
            </label>
          ))}
        </div>
        <p className="small soft goose-blurb">{t(level)}</p>
      </fieldset>
      {boards.length > 1 && (
        <Select
          label={t("board")}
          value={boardKey}
          choices={boards.map(({ key, board, published }) => {
            const name = boardTitle(board, language);
            const label = key === OWN_BOARD ? t("ownBoard", { name }) : name;
            return { value: key, label, group: published ? t("published") : undefined };
          })}
          onChange={onBoard}
        />
      )}
    </>
  );
}
