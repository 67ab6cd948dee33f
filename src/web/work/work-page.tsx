import { useStore } from "../ui/storage.ts";
import { TakeHomeLink } from "../ui/take-home-link.tsx";
import { OwnerDialog } from "./owner-dialog.tsx";
import { isSameOwner, savingStore } from "./saving-store.ts";
import "./work.css";
import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import { MAX_NAME_LENGTH } from "../../api/limits.ts";
import { SHARED_PATH } from "../../shared/work/paths.ts";
import { packedIn, parseLink } from "../../shared/work/share-link.ts";
import { WORK_LIMITS, type Work } from "../../shared/work/work.ts";
import { parseWork } from "../../shared/work/work-file.ts";
import { Refusal, useLocalAction } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../ui/files.tsx";
import { Icon } from "../ui/icon.tsx";
import { submitting, TextInput } from "../ui/inputs.tsx";
import { Notice } from "../ui/notice.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { BROWSER_HOME, type MergeCounts, type WorkHome } from "./browser-work.ts";
import { MergeNews } from "./merge-news.tsx";
import { holdsWork, openInBrowser, type SavedWork, saveWork } from "./saving.ts";
import { useWorkStrings } from "./strings.ts";

interface Props {
  readonly home: WorkHome;
  /** Whose work is open; empty if it has no name. */
  readonly owner: string;
}

export default function WorkPage({
  home = BROWSER_HOME,
  owner: account,
  hasServer,
}: Partial<Props> & { readonly hasServer?: boolean }): ReactElement {
  const t = useWorkStrings();
  usePageTitle(t("title"));
  const [{ owner: inBrowser }] = useStore(savingStore);
  const owner = home.kind === "browser" ? inBrowser : (account ?? "");
  const [isAsking, setAsking] = useState(false);
  const [starts, setStarts] = useState(0);
  return (
    <div className="page work">
      <header className="stack">
        <div className="row spread">
          <h1>{owner ? t("titleOf", { owner }) : t("title")}</h1>
          {home.kind === "browser" && (owner !== "" || holdsWork()) && (
            <Button icon="person" onClick={() => setAsking(true)}>
              {t("notYours")}
            </Button>
          )}
        </div>
        <p className="soft">{t("intro")}</p>
      </header>
      <Save key={`save ${starts}`} home={home} owner={owner} />
      <Open key={`open ${starts}`} home={home} owner={owner} />
      {isAsking && (
        <OwnerDialog
          owner={owner}
          canStartAfresh
          onSettled={() => {
            setAsking(false);
            setStarts(starts + 1);
          }}
          onClose={() => setAsking(false)}
        />
      )}
      <PasteLink />
      {hasServer && (
        <section className="card stack">
          <h2>{t("homeTitle")}</h2>
          <p>{t("homeHelp")}</p>
          <TakeHomeLink className="button">
            <Icon name="home" />
            {t("takeHome")}
          </TakeHomeLink>
        </section>
      )}
    </div>
  );
}

function Save({ home, owner }: Props): ReactElement {
  const t = useWorkStrings();
  const action = useLocalAction();
  const [typed, setTyped] = useState<{ name: string; over: string }>();
  const name = typed?.over === owner ? typed.name : owner;
  const [saved, setSaved] = useState<SavedWork>();
  const save = async (): Promise<void> => {
    setSaved(undefined);
    setSaved(await saveWork(home, name, t("title")));
  };
  return (
    <section className="card stack">
      <h2>{t("saveTitle")}</h2>
      <p>{t(home.kind === "browser" ? "saveHelp" : "saveAccountHelp")}</p>
      <form className="work-form" onSubmit={submitting(() => action.run(save))}>
        {home.kind === "browser" && (
          <TextInput
            label={t("name")}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            value={name}
            onChange={(name) => setTyped({ name, over: owner })}
          />
        )}
        <Button type="submit" look="primary" icon="download" disabled={action.busy}>
          {t("save")}
        </Button>
      </form>
      <div role="status" className="work-news">
        {owner !== "" && !isSameOwner(owner, name) && <Notice tone="warning">{t("otherName", { owner })}</Notice>}
        <Refusal action={action} />
        {saved && (
          <Notice tone={saved.lacksAccount ? "warning" : "success"}>
            {t("saved", { file: saved.files.join("”, “") })} {saved.files.length > 1 && t("inParts")}{" "}
            {saved.lacksAccount && t("lacksAccount")}
          </Notice>
        )}
      </div>
    </section>
  );
}

function Open({ home, owner }: Props): ReactElement {
  const t = useWorkStrings();
  const action = useLocalAction();
  const [problem, setProblem] = useState<FileProblem>();
  const [merged, setMerged] = useState<MergeCounts>();
  const [waiting, setWaiting] = useState<Work>();
  const isBrowser = home.kind === "browser";
  const merge = (work: Work): void => {
    setWaiting(undefined);
    void action.run(async () => {
      setMerged(await (isBrowser ? openInBrowser(work) : home.merge(work)));
    });
  };
  const open = (bytes: Uint8Array): void => {
    setMerged(undefined);
    const work = parseWork(bytes);
    const isOthers = work.owner !== undefined && !isSameOwner(owner, work.owner) && (!isBrowser || holdsWork());
    if (isOthers) setWaiting(work);
    else merge(work);
  };
  return (
    <section className="card stack">
      <h2>{t("openTitle")}</h2>
      <p>{t(home.kind === "pupil" ? "openPupilHelp" : "openHelp")}</p>
      <OpenFileButton
        takes="work"
        limit={WORK_LIMITS.bytes}
        disabled={action.busy}
        onOpen={open}
        onProblem={setProblem}
      >
        {t("open")}
      </OpenFileButton>
      {waiting && (
        <OwnerDialog
          owner={owner}
          brought={waiting}
          canStartAfresh={isBrowser}
          onSettled={() => merge(waiting)}
          onClose={() => setWaiting(undefined)}
        />
      )}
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
      <form className="work-form" onSubmit={submitting(() => action.run(open))}>
        <TextInput label={t("link")} required autoComplete="off" spellCheck={false} value={link} onChange={setLink} />
        <Button type="submit">{t("openLink")}</Button>
      </form>
      <Refusal action={action} />
    </section>
  );
}
