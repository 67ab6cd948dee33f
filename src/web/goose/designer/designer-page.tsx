import "../table/table.css";
import "./designer.css";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { at } from "../../../base/errors.ts";
import { faultOf } from "../../../goose/board-faults.ts";
import { boardTitle } from "../../../goose/board-titles.ts";
import { LEVELS, type Level } from "../../../goose/index.ts";
import { hasGold, LEVEL_NAMES } from "../../../goose/level.ts";
import { EMBLEMS } from "../../../goose/seats.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Checkbox, Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { formatNumber, useLanguage } from "../../ui/strings.ts";
import { BoardView, pickupsAtStart } from "../board/board-view.tsx";
import { heatColour } from "../board/squares.tsx";
import { useBoardStrings } from "../board/strings.ts";
import { kindOfDraft } from "../local/designs.ts";
import { BoardSettings } from "./board-settings.tsx";
import { DesignsCard } from "./designs-card.tsx";
import { isJump, placed } from "./edits.ts";
import { FaultNotice, FaultPointer } from "./fault-notice.tsx";
import { FreshStart } from "./fresh-start.tsx";
import { FIRST_BRUSH, Palette, toolsFor } from "./palette.tsx";
import { Sheet } from "./sheet.tsx";
import { SquareButtons } from "./square-buttons.tsx";
import { useDesignerStrings } from "./strings.ts";
import { SurveyFigures } from "./survey-panel.tsx";
import { useDraft } from "./use-draft.ts";
import { useSurvey } from "./use-survey.ts";

export default function DesignerPage(): ReactElement {
  const t = useDesignerStrings();
  const boardText = useBoardStrings();
  const language = useLanguage();
  usePageTitle(t("title"));
  const editor = useDraft();
  const { board, edit } = editor;
  const kind = kindOfDraft(board);
  const [chosenBrush, setBrush] = useState(FIRST_BRUSH);
  // Half a jump belongs to the board that it was begun on, as that board was.
  const [brushedBoard, setBrushedBoard] = useState(board);
  if (brushedBoard !== board) {
    setBrushedBoard(board);
    setBrush({ ...chosenBrush, from: undefined });
  }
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
  const { reply, isStale, working, failure } = useSurvey(setup);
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
        <ZoomableBoard>
          <BoardView
            board={board}
            pickups={pickupsAtStart("strength-gold", board)}
            label={boardText("picture", { name: boardTitle(board, language), squares: board.squares })}
            heat={heat}
            overlay={(spiral) => (
              <SquareButtons spiral={spiral} board={board} marked={brush.from} stops={stops} onPick={pick} />
            )}
          />
        </ZoomableBoard>
        <div className="goose-side">
          {fault && !fault.setting && <FaultNotice fault={fault} edit={edit} />}
          <Palette kind={kind} brush={brush} onChange={setBrush} />
          <DesignsCard editor={editor} level={level} playable={!fault} />
          {fault?.setting && <FaultPointer setting={fault.setting} />}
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
            <div className={classes("stack", isStale && "stale")}>
              {figures && <SurveyFigures {...figures} withGold={hasGold(level)} />}
            </div>
            {reply && "problem" in reply && <Notice tone="warning">{reply.problem[language]}</Notice>}
            {!reply && <p className="small soft">{t(fault ? "mendFirst" : failure ? "noFigures" : "measuring")}</p>}
          </section>
          <BoardSettings key={editor.id} editor={editor} fault={fault} />
          <FreshStart editor={editor} />
        </div>
      </div>
      {!fault && <Sheet level={level} board={board} />}
    </>
  );
}

/** Holds the board being painted. Up close its squares suit a finger, which also drags it about. */
function ZoomableBoard({ children }: { readonly children: ReactNode }): ReactElement {
  const t = useDesignerStrings();
  const [isClose, setClose] = useState(false);
  return (
    <div className="goose-stage">
      <div className={classes("goose-zoomable", isClose && "close")}>{children}</div>
      <Button
        className="goose-zoom"
        icon={isClose ? "minus" : "plus"}
        label={t(isClose ? "wholeBoard" : "closeUp")}
        onClick={() => setClose(!isClose)}
      />
    </div>
  );
}
