import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import { MAX_REPLAY_BYTES } from "../../../base/replay-header.ts";
import { parseReplay } from "../../../goose/index.ts";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { replayStore, sitting } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

export function OpenReplay(): ReactElement {
  const t = useLocalStrings();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<FileProblem>();
  const open = (bytes: Uint8Array): void => {
    const game = parseReplay(bytes);
    const seats = game.players.map((name, emblem) => ({
      name,
      emblem,
      computer: game.computers.includes(emblem),
      skill: game.skills[emblem],
      wins: 0,
    }));
    replayStore.set(sitting(game, seats));
    void navigate("/goose/replay");
  };
  return (
    <>
      <OpenFileButton takes="game" size="compact" limit={MAX_REPLAY_BYTES} onOpen={open} onProblem={setProblem}>
        {t("openReplay")}
      </OpenFileButton>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
    </>
  );
}
