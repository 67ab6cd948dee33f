import "./local.css";
import { type ReactElement, useMemo } from "react";
import { Link } from "react-router";
import { faultOf } from "../../../goose/board-faults.ts";
import { boardTitle } from "../../../goose/board-titles.ts";
import { CHOICE_NAME, hasGold, LEVEL_NAMES, LEVELS, type Level } from "../../../goose/level.ts";
import { classes } from "../../ui/button.tsx";
import { Checkbox, Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { ArtIcon, type ArtName } from "../board/art.tsx";
import { DieFace } from "../table/dice.tsx";
import type { BoardChoice } from "./board-choices.ts";
import { designStore, kindFor, kindOfDraft } from "./designs.ts";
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
  readonly choice: boolean;
  readonly onChoice: (choice: boolean) => void;
  readonly onLevel: (level: Level) => void;
  readonly onBoard: (key: string) => void;
}

export function GamePicker(props: GamePickerProps): ReactElement {
  const { level, boards, boardKey, choice, onLevel, onBoard, onChoice } = props;
  const t = useLocalStrings();
  const language = useLanguage();
  return (
    <>
      <fieldset>
        <legend className="caption">{t("level")}</legend>
        <div className="goose-tiles goose-levels">
          {LEVELS.map((each) => (
            <label key={each} className={classes(each === level && "chosen")}>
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
        {level !== "classic" && (
          <div className={classes("goose-choice", hasGold(level) && "recommended")}>
            <Checkbox checked={choice} onChange={onChoice}>
              <DieFace face={5} />
              <DieFace face={2} />
              <span>
                <b>{CHOICE_NAME[language]}</b> <small>{t(hasGold(level) ? "choiceWithGold" : "choiceHelp")}</small>
              </span>
            </Checkbox>
          </div>
        )}
      </fieldset>
      {boards.length > 1 && (
        <Select
          label={t("board")}
          value={boardKey}
          choices={boards.map(({ key, board, source }) => ({
            value: key,
            label: boardTitle(board, language),
            group: source && t(source),
          }))}
          onChange={onBoard}
        />
      )}
      <Unplayable level={level} />
    </>
  );
}

/** Says why a design is missing from the list. */
function Unplayable({ level }: { readonly level: Level }): ReactElement[] {
  const t = useLocalStrings();
  const language = useLanguage();
  const [ownDesigns, setOwnDesigns] = useStore(designStore);
  const faulty = useMemo(
    () => ownDesigns.designs.filter(({ board }) => kindOfDraft(board) === kindFor(level) && faultOf(board)),
    [ownDesigns.designs, level],
  );
  return faulty.map(({ id, board }) => (
    <Notice key={id} tone="warning">
      <p className="small">
        {t("needsMending", { name: boardTitle(board, language) })} {faultOf(board)?.cause[language]}{" "}
        <Link to="/goose/designer" onClick={() => setOwnDesigns({ ...ownDesigns, open: id })}>
          {t("mend")}
        </Link>
      </p>
    </Notice>
  ));
}
