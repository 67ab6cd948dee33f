import "./work.css";
import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import { MAX_NAME_LENGTH } from "../../api/limits.ts";
import { SHARED_PATH, TAKE_HOME_FILE } from "../../shared/work/paths.ts";
import { packedIn, parseLink } from "../../shared/work/share-link.ts";
import { WORK_LIMITS } from "../../shared/work/work.ts";
import { parseWork } from "../../shared/work/work-file.ts";
import { Button } from "../ui/button.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../ui/files.tsx";
import { Icon } from "../ui/icon.tsx";
import { TextInput } from "../ui/inputs.tsx";
import { Notice } from "../ui/notice.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { mergeBelongings } from "./belongings.ts";
import type { Keeper } from "./keeper.ts";
import { type MergeCounts, MergeNews } from "./merge-news.tsx";
import { type SavedWork, saveWork, savingStore } from "./saving.ts";
import { useWorkStrings } from "./strings.ts";
import { useTask } from "./use-task.ts";

interface Props {
  readonly keeper: Keeper;
}

export function WorkPage({ keeper, hasServer }: Props & { readonly hasServer?: boolean }): ReactElement {
  const t = useWorkStrings();
  usePageTitle(t("title"));
  return (
    <div className="page work">
      <header className="stack">
        <h1>{t("title")}</h1>
        <p className="soft">{t("intro")}</p>
      </header>
      <Save keeper={keeper} />
      <Open keeper={keeper} />
      <PasteLink />
      {hasServer && (
        <section className="card stack">
          <h2>{t("homeTitle")}</h2>
          <p>{t("homeHelp")}</p>
          <a className="button" href={`/${TAKE_HOME_FILE}`} download>
            <Icon name="home" />
            {t("takeHome")}
          </a>
        </section>
      )}
    </div>
  );
}

function Save({ keeper }: Props): ReactElement {
  const t = useWorkStrings();
  const task = useTask();
  const [name, setName] = useState(keeper.isPupil ? "" : savingStore.get().owner);
  const [saved, setSaved] = useState<SavedWork>();
  const save = async (): Promise<void> => {
    setSaved(undefined);
    setSaved(await saveWork(keeper, name, t("title")));
  };
  return (
    <section className="card stack">
      <h2>{t("saveTitle")}</h2>
      <p>{t(keeper.isPupil ? "savePupilHelp" : "saveHelp")}</p>
      <form
        className="work-form"
        onSubmit={(event) => {
          event.preventDefault();
          void task.run(save);
        }}
      >
        <TextInput label={t("name")} maxLength={MAX_NAME_LENGTH} autoComplete="off" value={name} onChange={setName} />
        <Button type="submit" look="primary" icon="download" disabled={task.busy}>
          {t("save")}
        </Button>
      </form>
      <div role="status" className="work-news">
        {task.failure && <Notice tone="error">{task.failure}</Notice>}
        {saved && (
          <Notice tone={saved.lacksAccount || saved.leftOut > 0 ? "warning" : "success"}>
            {t("saved", { file: saved.file })} {saved.leftOut > 0 && t("leftOut", { count: saved.leftOut })}{" "}
            {saved.lacksAccount && t("lacksAccount")}
          </Notice>
        )}
      </div>
    </section>
  );
}

function Open({ keeper }: Props): ReactElement {
  const t = useWorkStrings();
  const task = useTask();
  const [problem, setProblem] = useState<FileProblem>();
  const [merged, setMerged] = useState<MergeCounts>();
  const open = (bytes: Uint8Array): void => {
    setMerged(undefined);
    const work = parseWork(bytes);
    void task.run(async () => setMerged({ ...(await keeper.merge(work)), ...mergeBelongings(work) }));
  };
  return (
    <section className="card stack">
      <h2>{t("openTitle")}</h2>
      <p>{t(keeper.isPupil ? "openPupilHelp" : "openHelp")}</p>
      <OpenFileButton limit={WORK_LIMITS.bytes} disabled={task.busy} onOpen={open} onProblem={setProblem}>
        {t("open")}
      </OpenFileButton>
      <div role="status" className="work-news">
        {task.busy && <p className="soft">{t("judging")}</p>}
        {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
        {!problem && task.failure && <Notice tone="error">{task.failure}</Notice>}
        {merged && (
          <>
            <MergeNews merged={merged} />
            <p className="row">
              <Link to={keeper.isPupil ? "/arena/garage" : "/tanks/workshop"}>{t("toStrategies")}</Link>
              <Link to="/tanks/lessons">{t("toLessons")}</Link>
            </p>
          </>
        )}
      </div>
    </section>
  );
}

/** A link names the server or the disk that it was made on, which may not be this one. */
function PasteLink(): ReactElement {
  const t = useWorkStrings();
  const task = useTask();
  const navigate = useNavigate();
  const [link, setLink] = useState("");
  const open = async (): Promise<void> => {
    parseLink(link);
    await navigate(`${SHARED_PATH}#${packedIn(link)}`);
  };
  return (
    <section className="card stack">
      <h2>{t("linkTitle")}</h2>
      <form
        className="work-form"
        onSubmit={(event) => {
          event.preventDefault();
          void task.run(open);
        }}
      >
        <TextInput label={t("link")} required autoComplete="off" spellCheck={false} value={link} onChange={setLink} />
        <Button type="submit">{t("openLink")}</Button>
      </form>
      {task.failure && <Notice tone="error">{task.failure}</Notice>}
    </section>
  );
}
