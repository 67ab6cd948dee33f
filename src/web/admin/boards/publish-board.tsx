import { type ReactElement, useState } from "react";
import { MAX_BOARD_NAME } from "../../../goose/board.ts";
import { type Board, printBoard } from "../../../goose/index.ts";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { submitting, TextInput } from "../../ui/inputs.tsx";
import { BoardPicture } from "./board-picture.tsx";
import { useBoardAdminStrings } from "./strings.ts";

/** A last look at a board, and the name that players will find it under. */
export function PublishBoard({
  board,
  onClose,
}: {
  readonly board: Board;
  readonly onClose: () => void;
}): ReactElement {
  const t = useBoardAdminStrings();
  const action = useAction();
  const [name, setName] = useState(board.name ?? "");
  const publish = async (call: Caller): Promise<void> => {
    await call("POST /boards", { body: { source: printBoard({ ...board, name: name.trim() }) } });
    onClose();
  };
  return (
    <Dialog title={t("publishQuestion")} onClose={onClose}>
      <BoardPicture board={board} />
      <form className="stack" onSubmit={submitting(() => action.run(publish))}>
        <TextInput
          label={t("name")}
          data-autofocus
          dir="auto"
          autoComplete="off"
          maxLength={MAX_BOARD_NAME}
          value={name}
          onChange={setName}
        />
        <Refusal action={action} />
        <Button type="submit" look="primary" disabled={action.busy}>
          {t("publish")}
        </Button>
      </form>
    </Dialog>
  );
}
