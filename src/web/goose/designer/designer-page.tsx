import "../table/table.css";
import "./designer.css";
import { type ReactElement, useMemo, useState } from "react";
import { useNavigate } from "react-router";
import { at } from "../../../base/errors.ts";
import { BOARD_KINDS, kindOf, withDefaults } from "../../../goose/board.ts";
import { MAX_BOARD_BYTES } from "../../../goose/board-file.ts";
import { boardTitle } from "../../../goose/board-titles.ts";
import { LEVELS, type Level, parseBoard, printBoard } from "../../../goose/index.ts";
import { hasGold, LEVEL_NAMES } from "../../../goose/level.ts";
import { Button, classes } from "../../ui/button.tsx";
import { downloadText, type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Checkbox, Segments, Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { formatNumber, useLanguage } from "../../ui/strings.ts";
import { useJob } from "../../workers/use-job.ts";
import { BoardView, pickupsAtStart } from "../board/board-view.tsx";
import { heatColour } from "../board/squares.tsx";
import { useBoardStrings } from "../board/strings.ts";
import { faultOf } from "../local/board-drafts.ts";
import { choiceStore, EMBLEMS, OWN_BOARD } from "../local/stores.ts";
import { BoardSettings } from "./board-settings.tsx";
import { isJump, placed, trimmed } from "./edits.ts";
import { FreshStart } from "./fresh-start.tsx";
import { FIRST_BRUSH, Palette, toolsFor } from "./palette.tsx";
import { Sheet } from "./sheet.tsx";
import { SquareButtons } from "./square-buttons.tsx";
import { useDesignerStrings } from "./strings.ts";
import { SurveyFigures } from "./survey-panel.tsx";
import { type DraftEditor, useDraft } from "./use-draft.ts";

export default function DesignerPage(): ReactElement {
  const t = useDesignerStrings();
  const boardText = useBoardStrings();
  const language = useLanguage();
  usePageTitle(t("title"));
  const editor = useDraft();
  const { kind, board, edit } = editor;
  const [chosenBrush, setBrush] = useState(FIRST_BRUSH);
  const [pickupLevel, setPickupLevel] = useState<Level>("strength-gold");
  const [players, setPlayers] = useState(4);
  const [showHeat, setShowHeat] = useState(false);
  const tools = toolsFor(kind);
  const brush = tools.includes(chosenBrush.tool)
    ? chosenBrush
    : { ...chosenBrush, tool: at(tools, 0), from: undefined };
  const level = kind === "classic" ? "classic" : pickupLevel;
  const fault = useMemo(() => faultOf(board), [board]);
  const setup = useMemo(() => (fault ? undefined : { level, board, players }), [fault, level, board, players]);
  const { latest, working, failure } = useJob("survey", setup);
  const reply = setup && latest?.reply;
  const figures = reply && "survey" in reply ? reply : undefined;
  const stops = showHeat ? figures?.survey.stops : undefined;
  const busiest = Math.max(0, ...(stops?.slice(1, -1) ?? []));
  // A square root, or the few squares before the finish would wash out all the rest.
  const heat = useMemo(() => stops?.map((count) => Math.sqrt(Math.min(1, count / (busiest || 1)))), [stops, busiest]);

  const pick = (square: number): void => {
    const { tool, from, trap } = brush;
    if (from !== undefined) {
      if (square !== from) edit(placed(board, { tool, square: from, amount: square, trap }));
      setBrush({ ...brush, from: undefined });
    } else if (square > 0 && square < board.squares) {
      const amount = tool === "gold" || tool === "strength" ? brush[tool] : brush.turns;
      if (isJump(tool)) setBrush({ ...brush, from: square });
      else edit(placed(board, { tool, square, amount, trap }));
    }
  };

  return (
    <>
      <div className="goose-layout goose-designer">
        <header className="goose-title">
          <h1>{t("title")}</h1>
          <Button look="quiet" icon="undo" label={t("undo")} disabled={!editor.undo} onClick={editor.undo} />
          <Button look="quiet" icon="redo" label={t("redo")} disabled={!editor.redo} onClick={editor.redo} />
        </header>
        <div className="goose-stage">
          <BoardView
            board={board}
            pickups={pickupsAtStart("strength-gold", board)}
            label={boardText("picture", { name: boardTitle(board, language), squares: board.squares })}
            heat={heat}
            overlay={(spiral) => (
              <SquareButtons spiral={spiral} board={board} marked={brush.from} stops={stops} onPick={pick} />
            )}
          />
        </div>
        <div className="goose-side">
          {fault && (
            <Notice tone="error">
              <p>{t("unplayable", { cause: fault.text[language] })}</p>
              {printBoard(trimmed(board)) !== printBoard(board) && (
                <Button size="compact" onClick={() => edit(trimmed(board))}>
                  {t("trim")}
                </Button>
              )}
            </Notice>
          )}
          <Palette kind={kind} brush={brush} onChange={setBrush} />
          <Actions editor={editor} level={level} playable={!fault} />
          <section className="card stack goose-survey" aria-busy={working}>
            <h2>{t("howItPlays")}</h2>
            <div className="row">
              <Select
                label={t("players")}
                value={players}
                choices={EMBLEMS.map((index) => ({ value: index + 1, label: String(index + 1) }))}
                onChange={setPlayers}
              />
              {kind === "pickups" && (
                <Select
                  label={t("level")}
                  value={pickupLevel}
                  choices={LEVELS.slice(0, -1).map((value) => ({ value, label: LEVEL_NAMES[value][language] }))}
                  onChange={setPickupLevel}
                />
              )}
              <Checkbox checked={showHeat} onChange={setShowHeat}>
                {t("heatMap")}
              </Checkbox>
            </div>
            {stops && (
              <p className="goose-heat-key small">
                0
                <span style={{ background: `linear-gradient(90deg, ${[0, 0.5, 1].map(heatColour).join()})` }} />
                {t("stopsPerGame", { stops: formatNumber(busiest, language, 1) })}
              </p>
            )}
            <div className={classes("stack", latest?.request !== setup && "stale")}>
              {figures && <SurveyFigures {...figures} withGold={hasGold(level)} />}
            </div>
            {reply && "problem" in reply && <Notice tone="warning">{reply.problem[language]}</Notice>}
            {!reply && <p className="small soft">{t(fault ? "mendFirst" : failure ? "noFigures" : "measuring")}</p>}
          </section>
          <BoardSettings board={board} edit={edit} />
          <FreshStart editor={editor} />
        </div>
      </div>
      {!fault && <Sheet level={level} board={board} />}
    </>
  );
}

function Actions(props: { editor: DraftEditor; level: Level; playable: boolean }): ReactElement {
  const t = useDesignerStrings();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<FileProblem>();
  const { kind, board, edit, setKind } = props.editor;
  const disabled = !props.playable;
  const open = (bytes: Uint8Array): void => {
    const opened = parseBoard(bytes);
    edit(withDefaults(opened, kindOf(opened) ?? kind));
  };
  const play = (): void => {
    edit(board);
    choiceStore.set({ ...choiceStore.get(), level: props.level, board: OWN_BOARD });
    void navigate("/goose/new");
  };
  return (
    <>
      <div className="row spread">
        <Segments
          label={t("kind")}
          hideLabel
          value={kind}
          choices={BOARD_KINDS.toReversed().map((value) => ({ value, label: t(value) }))}
          onChange={setKind}
        />
        <Button look="primary" icon="play" disabled={disabled} onClick={play}>
          {t("play")}
        </Button>
      </div>
      <div className="goose-files">
        <OpenFileButton size="compact" limit={MAX_BOARD_BYTES} onOpen={open} onProblem={setProblem}>
          {t("import")}
        </OpenFileButton>
        <Button
          size="compact"
          icon="download"
          disabled={disabled}
          onClick={() => downloadText(`${board.name.trim() || "board"}.json`, printBoard(board))}
        >
          {t("export")}
        </Button>
        <Button size="compact" icon="print" disabled={disabled} onClick={() => print()}>
          {t("print")}
        </Button>
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
    </>
  );
}
