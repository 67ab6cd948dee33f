import "./pages.css";
import { type ReactElement, useState } from "react";
import { MAX_REPLAY_BYTES } from "../../../base/replay-header.ts";
import { parseReplay } from "../../../tanks/battle/replay.ts";
import { builtInField, fieldTitle } from "../../../tanks/house/fields.ts";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { Prose } from "../../ui/prose.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { FieldPicture } from "../board/field-picture.tsx";
import { Viewer } from "../viewer/viewer.tsx";
import { keepReplay, recallReplay } from "./open-replay.ts";
import { usePageStrings } from "./strings.ts";

export default function ReplayPage(): ReactElement {
  const t = usePageStrings();
  const language = useLanguage();
  usePageTitle(t("replay"));
  const [opened, setOpened] = useState(recallReplay);
  const [problem, setProblem] = useState<FileProblem>();
  const open = (bytes: Uint8Array, file: string): void => {
    const replay = { battle: parseReplay(bytes), file };
    keepReplay(replay);
    setOpened(replay);
  };
  const opener = (
    <>
      <OpenFileButton look={opened ? "plain" : "primary"} limit={MAX_REPLAY_BYTES} onOpen={open} onProblem={setProblem}>
        {t("openReplay")}
      </OpenFileButton>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
    </>
  );
  if (!opened) {
    return (
      <div className="page stack replay-start">
        <FieldPicture field={builtInField("corners")} tanks={4} />
        <h1>{t("replay")}</h1>
        <p>
          <Prose text={t("replayHelp")} />
        </p>
        {opener}
      </div>
    );
  }
  const { turns, bombs, shots } = opened.battle.settings;
  return (
    <Viewer battle={opened.battle}>
      <h1>{opened.file}</h1>
      <p>
        <b>{fieldTitle(opened.battle.field, language)}.</b> {t("settings", { turns, bombs })}{" "}
        {shots !== null && t("shotLimit", { shots })}
      </p>
      {opener}
    </Viewer>
  );
}
