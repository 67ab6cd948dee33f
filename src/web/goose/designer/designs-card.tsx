import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import { BOARD_KINDS, kindOf, MAX_BOARD_NAME, withDefaults } from "../../../goose/board.ts";
import { MAX_BOARD_BYTES } from "../../../goose/board-file.ts";
import { boardTitle, inventedName } from "../../../goose/board-titles.ts";
import { type Level, parseBoard, printBoard } from "../../../goose/index.ts";
import { Button } from "../../ui/button.tsx";
import { downloadText } from "../../ui/download.ts";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Select } from "../../ui/inputs.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { singleTap } from "../../ui/single-tap.ts";
import { useLanguage } from "../../ui/strings.ts";
import { keyOfDesign, kindOfDraft } from "../local/designs.ts";
import { choiceStore } from "../local/stores.ts";
import { useDesignerStrings } from "./strings.ts";
import { type DraftEditor, startingBoard } from "./use-draft.ts";

const NEW_BOARDS = [...BOARD_KINDS.toReversed(), "copy"] as const;

interface DesignsCardProps {
  readonly editor: DraftEditor;
  readonly level: Level;
  readonly playable: boolean;
}

/** The player's boards, and what can be done with the open one as a whole. */
export function DesignsCard({ editor, level, playable }: DesignsCardProps): ReactElement {
  const t = useDesignerStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<FileProblem>();
  const { id, board, designs } = editor;
  const disabled = !playable;
  const choose = (choice: number | (typeof NEW_BOARDS)[number]): void => {
    const name = inventedName(designs.length + 1)[language];
    if (typeof choice === "number") editor.open(choice);
    else editor.add(choice === "copy" ? { ...board, name } : startingBoard(choice, name));
  };
  const open = (bytes: Uint8Array, fileName: string): void => {
    const opened = parseBoard(bytes);
    const stem = fileName.replace(/\.\w+$/, "").replace(/\p{Cc}/gu, " ");
    const name = opened.name || [...stem].slice(0, MAX_BOARD_NAME).join("");
    editor.add(withDefaults({ ...opened, name }, kindOf(opened) ?? kindOfDraft(board)));
  };
  const play = (): void => {
    editor.keep();
    choiceStore.set({ ...choiceStore.get(), level, board: keyOfDesign(id) });
    void navigate("/goose/new");
  };
  return (
    <>
      <div className="goose-designs">
        <Select
          label={t("yourBoards")}
          value={id}
          choices={[
            ...designs.map((design) => ({
              value: design.id,
              label: boardTitle(design.board, language),
              group: t(kindOfDraft(design.board)),
            })),
            ...NEW_BOARDS.map((value) => ({ value, label: t(`new-${value}`), group: t("newBoard") })),
          ]}
          onChange={choose}
        />
        <Button
          icon="trash"
          label={t("remove")}
          disabled={!editor.remove}
          onClick={editor.remove && singleTap(editor.remove)}
        />
        <Button look="primary" icon="play" disabled={disabled} onClick={ifNumbersFit(play)}>
          {t("play")}
        </Button>
      </div>
      <div className="goose-files">
        <OpenFileButton takes="board" size="compact" limit={MAX_BOARD_BYTES} onOpen={open} onProblem={setProblem}>
          {t("import")}
        </OpenFileButton>
        <Button
          size="compact"
          icon="download"
          disabled={disabled}
          onClick={ifNumbersFit(() => downloadText(`${board.name.trim() || "board"}.json`, printBoard(board)))}
        >
          {t("export")}
        </Button>
        <Button size="compact" icon="print" disabled={disabled} onClick={ifNumbersFit(() => print())}>
          {t("print")}
        </Button>
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
    </>
  );
}
