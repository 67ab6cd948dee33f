import "./work.css";
import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import { MAX_NAME_LENGTH } from "../../api/limits.ts";
import { SHARED_PATH, TAKE_HOME_FILE } from "../../shared/work/paths.ts";
import { packedIn, parseLink } from "../../shared/work/share-link.ts";
import { WORK_LIMITS } from "../../shared/work/work.ts";
import { parseWork } from "../../shared/work/work-file.ts";
import { Refusal, useLocalAction } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../ui/files.tsx";
import { Icon } from "../ui/icon.tsx";
import { TextInput } from "../ui/inputs.tsx";
import { Notice } from "../ui/notice.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { BROWSER_HOME, type MergeCounts, type WorkHome } from "./browser-work.ts";
import { MergeNews } from "./merge-news.tsx";
import { type SavedWork, saveWork, savingStore } from "./saving.ts";
import { useWorkStrings } from "./strings.ts";

interface Props {
  readonly home: WorkHome;
}

export default function WorkPage({
  home = BROWSER_HOME,
  hasServer,
}: Partial<Props> & { readonly hasServer?: boolean }): ReactElement {
  const t = useWorkStrings();
  usePageTitle(t("title"));
  return (
    <div className="page work">
      <header className="stack">
        <h1>{t("title")}</h1>
        <p className="soft">{t("intro")}</p>
      </header>
      <Save home={home} />
      <Open home={home} />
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

function Save({ home }: Props): ReactElement {
  const t = useWorkStrings();
  const action = useLocalAction();
  const [name, setName] = useState(home.kind === "browser" ? savingStore.get().owner : "");
  const [saved, setSaved] = useState<SavedWork>();
  const save = async (): Promise<void> => {
    setSaved(undefined);
    setSaved(await saveWork(home, name, t("title")));
  };
  return (
    <section className="card stack">
      <h2>{t("saveTitle")}</h2>
      <p>{t(home.kind === "browser" ? "saveHelp" : "saveAccountHelp")}</p>
      <form
        className="work-form"
        onSubmit={(event) => {
          event.preventDefault();
          void action.run(save);
        }}
      >
        <TextInput label={t("name")} maxLength={MAX_NAME_LENGTH} autoComplete="off" value={name} onChange={setName} />
        <Button type="submit" look="primary" icon="download" disabled={action.busy}>
          {t("save")}
        </Button>
      </form>
      <div role="status" className="work-news">
        <Refusal action={action} />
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

function Open({ home }: Props): ReactElement {
  const t = useWorkStrings();
  const action = useLocalAction();
  const [problem, setProblem] = useState<FileProblem>();
  const [merged, setMerged] = useState<MergeCounts>();
  const open = (bytes: Uint8Array): void => {
    setMerged(undefined);
    const work = parseWork(bytes);
    void action.run(async () => setMerged(await home.merge(work)));
  };
  return (
    <section className="card stack">
      <h2>{t("openTitle")}</h2>
      <p>{t(home.kind === "pupil" ? "openPupilHelp" : "openHelp")}</p>
      <OpenFileButton limit={WORK_LIMITS.bytes} disabled={action.busy} onOpen={open} onProblem={setProblem}>
        {t("open")}
      </OpenFileButton>
      <div role="status" className="work-news">
        {action.busy && <p className="soft">{t("judging")}</p>}
        {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
        {!problem && <Refusal action={action} />}
        {merged && (
          <>
            <MergeNews merged={merged} />
            <p className="row">
              <Link to="/tanks/workshop">{t("toStrategies")}</Link>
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
  const action = useLocalAction();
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
          void action.run(open);
        }}
      >
        <TextInput label={t("link")} required autoComplete="off" spellCheck={false} value={link} onChange={setLink} />
        <Button type="submit">{t("openLink")}</Button>
      </form>
      <Refusal action={action} />
    </section>
  );
}
