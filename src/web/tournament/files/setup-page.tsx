import type { ReactElement } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { useNavigate } from "react-router";
import { MIN_ENTRANTS } from "../../../api/tournament-limits.ts";
import { WORK_LIMITS } from "../../../shared/work/work.ts";
import { useFieldChoices } from "../../tanks/field-picker.tsx";
import { Button, classes } from "../../ui/button.tsx";
import { bytesOf, ChooseFilesButton, FileProblemNotice } from "../../ui/files.tsx";
import { type Settings, TournamentForm } from "../form.tsx";
import { Roster } from "../roster.tsx";
import { entrantsOf, type HandedIn, withFile } from "./entrants.ts";
import { RESULTS_PATH } from "./results-pages.tsx";
import { useFilesStrings } from "./strings.ts";

export interface Setup extends HandedIn {
  readonly settings: Settings<string>;
}

interface SetupProps {
  readonly setup: Setup;
  readonly onChange: (change: (old: Setup) => Setup) => void;
}

export function SetupPage({ setup: { tanks, problems, settings }, onChange }: SetupProps): ReactElement {
  const t = useFilesStrings();
  const navigate = useNavigate();
  const choices = useFieldChoices(2);
  const change = (part: Partial<Setup>): void => onChange((old) => ({ ...old, ...part }));
  const add = async (files: File[]): Promise<void> => {
    for (const file of files.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))) {
      const content = await bytesOf(file, WORK_LIMITS.bytes).catch(() => undefined);
      onChange((old) => ({ ...old, ...withFile(old, { name: file.name, content }) }));
    }
  };
  const isOver = useDrop(add);
  return (
    <TournamentForm
      title={t("title")}
      intro={t("intro")}
      settings={settings}
      choices={{ data: choices }}
      onChange={(chosen) => change({ settings: chosen })}
      isReady={tanks.length >= MIN_ENTRANTS}
      onSubmit={() => navigate(RESULTS_PATH)}
    >
      <Roster
        entrants={entrantsOf(tanks)}
        onRemove={(id) => change({ tanks: tanks.filter((_, index) => index !== id) })}
      >
        <div className={classes("tournament-drop", tanks.length === 0 && "empty", isOver && "over")}>
          <p>
            <b>{t("drop")}</b> <span className="soft">{t("dropHelp")}</span>
          </p>
          <div className="row">
            <ChooseFilesButton multiple look={tanks.length < MIN_ENTRANTS ? "primary" : "plain"} onChoose={add}>
              {t("choose")}
            </ChooseFilesButton>
            {tanks.length > 0 && (
              <Button look="quiet" size="compact" icon="trash" onClick={() => change({ tanks: [], problems: [] })}>
                {t("clear")}
              </Button>
            )}
          </div>
        </div>
        {problems.map((problem) => (
          <FileProblemNotice
            key={JSON.stringify(problem)}
            problem={problem}
            onClose={() => change({ problems: problems.filter((other) => other !== problem) })}
          />
        ))}
      </Roster>
    </TournamentForm>
  );
}

/** Takes files dropped anywhere, since a browser leaves the page for one that misses. True while some are held over it. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") drop([...event.dataTransfer.files]);
    };
    const mounted = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, hear, mounted);
    return () => mounted.abort();
  }, []);
  return isOver;
}
