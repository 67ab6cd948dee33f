import type { ReactElement, ReactNode } from "react";
import {
  type ClassicBoard,
  type FullBoard,
  isClassic,
  MAX_BOARD_NAME,
  MAX_FIGURE,
  MAX_SQUARES,
  MIN_SQUARES,
  OCCUPANCIES,
  OVERSHOOTS,
  openingKey,
  type PickupBoard,
} from "../../../goose/board.ts";
import type { Fault } from "../../../goose/board-faults.ts";
import { throwsOf } from "../../../goose/track.ts";
import { Button } from "../../ui/button.tsx";
import { Segments, Select, TextInput } from "../../ui/inputs.tsx";
import { FiguresInput, NumberInput } from "../../ui/number-input.tsx";
import { singleTap } from "../../ui/single-tap.ts";
import { FaultNotice } from "./fault-notice.tsx";
import { useDesignerStrings } from "./strings.ts";
import type { DraftEditor } from "./use-draft.ts";

interface SettingsProps<Kind extends FullBoard> {
  readonly board: Kind;
  readonly edit: DraftEditor["edit"];
}

export function BoardSettings({ editor, fault }: { editor: DraftEditor; fault: Fault | undefined }): ReactElement {
  const t = useDesignerStrings();
  const { board, edit, setDice } = editor;
  const faultAt = (setting: Fault["setting"]): ReactNode =>
    fault && fault.setting === setting && <FaultNotice fault={fault} edit={edit} />;
  return (
    <section className="card stack">
      <h2>{t("settings")}</h2>
      <div className="goose-fields">
        <TextInput
          label={t("name")}
          dir="auto"
          maxLength={MAX_BOARD_NAME}
          value={board.name}
          onChange={(name) => edit({ ...board, name: name.replace(/\p{Cc}/gu, " ") }, "name")}
        />
        <NumberInput
          label={t("squares")}
          value={board.squares}
          least={MIN_SQUARES}
          most={MAX_SQUARES}
          onChange={(squares) => edit({ ...board, squares }, "squares")}
        />
      </div>
      {faultAt("squares")}
      {isClassic(board) ? (
        <ClassicSettings board={board} edit={edit} setDice={setDice} fault={faultAt("overshoot")} />
      ) : (
        <PickupSettings board={board} edit={edit} />
      )}
    </section>
  );
}

function PickupSettings({ board, edit }: SettingsProps<PickupBoard>): ReactElement {
  const t = useDesignerStrings();
  const medalsIn = (text: string): number[] | undefined => {
    const words = text.split(/[\s,;]+/).filter(Boolean);
    return words.every((word) => /^\d+$/.test(word) && Number(word) <= MAX_FIGURE) ? words.map(Number) : undefined;
  };
  return (
    <>
      <div className="row">
        {(["goldPerStep", "overload"] as const).map((key) => (
          <NumberInput
            key={key}
            label={t(key)}
            value={board[key]}
            least={1}
            most={MAX_FIGURE}
            onChange={(value) => edit({ ...board, [key]: value }, key)}
          />
        ))}
      </div>
      <FiguresInput<PickupBoard["medals"]>
        label={t("medals")}
        value={board.medals}
        print={(medals) => medals.join(", ")}
        read={medalsIn}
        needs={t("medalsHelp")}
        onChange={(medals) => edit({ ...board, medals }, "medals")}
      />
    </>
  );
}

interface ClassicSettingsProps extends SettingsProps<ClassicBoard>, Pick<DraftEditor, "setDice"> {
  readonly fault: ReactNode;
}

function ClassicSettings({ board, edit, setDice, fault }: ClassicSettingsProps): ReactElement {
  const t = useDesignerStrings();
  const unused = [...new Set(throwsOf(board).map(openingKey))].filter((key) => !(key in board.opening));
  const setOpening = (key: string, target: number | undefined): void => {
    const { [key]: _old, ...rest } = board.opening;
    edit({ ...board, opening: target === undefined ? rest : { ...board.opening, [key]: target } });
  };
  return (
    <>
      <div className="row">
        <Segments
          label={t("dice")}
          value={board.dice}
          choices={[1, 2].map((value) => ({ value, label: String(value) }))}
          onChange={setDice}
        />
        <Segments
          label={t("overshoot")}
          value={board.overshoot}
          choices={OVERSHOOTS.map((value) => ({ value, label: t(value) }))}
          onChange={(overshoot) => edit({ ...board, overshoot })}
        />
        <Segments
          label={t("occupied")}
          value={board.occupied}
          choices={OCCUPANCIES.map((value) => ({ value, label: t(value) }))}
          onChange={(occupied) => edit({ ...board, occupied })}
        />
      </div>
      {fault}
      <div className="row">
        {Object.entries(board.opening).map(([key, target]) => (
          <div key={key} className="goose-opening">
            <NumberInput
              label={t("openingTo", { dice: key })}
              value={target}
              least={0}
              most={board.squares}
              onChange={(square) => setOpening(key, square)}
            />
            <Button
              look="quiet"
              icon="close"
              label={t("dropOpening", { dice: key })}
              onClick={singleTap(() => setOpening(key, undefined))}
            />
          </div>
        ))}
      </div>
      <Select
        label={t("addOpening")}
        value=""
        choices={["", ...unused].map((value) => ({ value, label: value || t("choose") }))}
        onChange={(key) => key && setOpening(key, Math.floor(board.squares / 2))}
      />
    </>
  );
}
