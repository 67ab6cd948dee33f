import "./boards.css";
import { type ReactElement, useMemo, useState } from "react";
import { Link } from "react-router";
import type { PublishedBoard } from "../../../api/boards.ts";
import { faultOf } from "../../../goose/board-faults.ts";
import { MAX_BOARD_BYTES } from "../../../goose/board-file.ts";
import { boardTitle } from "../../../goose/board-titles.ts";
import { type Board, parseBoard } from "../../../goose/index.ts";
import { designStore } from "../../goose/local/designs.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { Heading, Stamp } from "../parts.tsx";
import { BoardPicture } from "./board-picture.tsx";
import { PublishBoard } from "./publish-board.tsx";
import { useBoardAdminStrings } from "./strings.ts";

export default function BoardsPage(): ReactElement {
  const t = useBoardAdminStrings();
  const answer = useAnswer("GET /boards");
  const [offered, setOffered] = useState<Board>();
  const [problem, setProblem] = useState<FileProblem>();
  const open = (bytes: Uint8Array, fileName: string): void => {
    const board = parseBoard(bytes);
    setOffered({ ...board, name: board.name || fileName.replace(/\.\w+$/, "") });
  };
  return (
    <>
      <Heading title={t("title")} lead={t("lead")}>
        <Link className="button" to="/goose/designer">
          {t("design")}
        </Link>
        <OpenFileButton takes="board" look="primary" limit={MAX_BOARD_BYTES} onOpen={open} onProblem={setProblem}>
          {t("fromFile")}
        </OpenFileButton>
      </Heading>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
      <Loaded answer={answer}>
        {({ boards }) =>
          boards.length === 0 ? (
            <p className="admin-empty">{t("noneYet")}</p>
          ) : (
            <ul className="admin-gallery plain-list">
              {boards.map((board) => (
                <Published key={board.id} published={board} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Drafts onOffer={setOffered} />
      {offered && <PublishBoard board={offered} onClose={() => setOffered(undefined)} />}
    </>
  );
}

function Published({ published: { id, name, source } }: { readonly published: PublishedBoard }): ReactElement {
  const t = useBoardAdminStrings();
  const action = useAction();
  const board = useMemo(() => parseBoard(source), [source]);
  return (
    <li className="card stack">
      <h2 className="row spread">
        <bdi>{name}</bdi> <Stamp ink="green">{t("published")}</Stamp>
      </h2>
      <BoardPicture board={board} />
      <ConfirmButton
        aria-label={t("withdrawName", { name })}
        question={t("withdrawQuestion", { name })}
        warning={t("withdrawWarning")}
        action={t("withdraw")}
        onConfirm={() => action.run((call) => call("DELETE /boards/:id", { params: { id } }))}
      >
        {t("withdraw")}
      </ConfirmButton>
      <Refusal action={action} />
    </li>
  );
}

/** What the designer holds in this browser. */
function Drafts({ onOffer }: { readonly onOffer: (board: Board) => void }): ReactElement | null {
  const t = useBoardAdminStrings();
  const language = useLanguage();
  const [{ designs }] = useStore(designStore);
  const drafts = designs.map(({ id, board }) => ({
    id,
    board,
    fault: faultOf(board),
    name: boardTitle(board, language),
  }));
  if (drafts.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t("drafts")}</h2>
      <ul className="admin-gallery plain-list">
        {drafts.map(({ id, board, fault, name }) => (
          <li key={id} className="card stack">
            <h3 className="row spread">
              <bdi>{name}</bdi> <Stamp ink="blue">{t("draft")}</Stamp>
            </h3>
            <BoardPicture board={board} />
            {fault ? (
              <Notice tone="warning">{t("unplayable", { cause: fault.cause[language] })}</Notice>
            ) : (
              <Button aria-label={t("publishName", { name })} onClick={() => onOffer(board)}>
                {t("publish")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
