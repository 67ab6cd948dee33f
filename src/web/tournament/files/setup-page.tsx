import "./files.css";
import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import { MIN_ENTRANTS } from "../../../api/tournament-limits.ts";
import { WORK_LIMITS } from "../../../shared/work/work.ts";
import { useFieldChoices } from "../../tanks/field-picker.tsx";
import { Button, classes } from "../../ui/button.tsx";
import { bytesOf, ChooseFilesButton, FileProblemNotice } from "../../ui/files.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { Banner } from "../parts.tsx";
import { Roster } from "../roster.tsx";
import { CupInputs, type CupSettings } from "../settings.tsx";
import { useCupStrings } from "../strings.ts";
import { type Entries, entrantsOf, withFile } from "./entries.ts";
import { RESULTS_PATH } from "./results-pages.tsx";
import { useFileCupStrings } from "./strings.ts";
import { useDrop } from "./use-drop.ts";

export interface Setup extends Entries {
  readonly settings: CupSettings<string>;
}

interface SetupProps {
  readonly setup: Setup;
  readonly onChange: (change: (old: Setup) => Setup) => void;
}

export function SetupPage({ setup: { tanks, problems, settings }, onChange }: SetupProps): ReactElement {
  const t = useFileCupStrings();
  const cup = useCupStrings();
  usePageTitle(t("title"));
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
    <div className="page cup-page cup-files">
      <Banner title={t("title")}>
        <p className="soft">{t("intro")}</p>
      </Banner>
      <Roster
        entrants={entrantsOf(tanks)}
        onRemove={(id) => change({ tanks: tanks.filter((_, index) => index !== id) })}
      >
        <div className={classes("cup-drop", tanks.length === 0 && "empty", isOver && "over")}>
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
            key={problem.file}
            problem={problem}
            onClose={() => change({ problems: problems.filter((other) => other !== problem) })}
          />
        ))}
      </Roster>
      <section className="card stack">
        <Button
          look="primary"
          size="large"
          icon="play"
          disabled={tanks.length < MIN_ENTRANTS}
          onClick={ifNumbersFit(() => navigate(RESULTS_PATH))}
        >
          {cup("start")}
        </Button>
        <CupInputs
          settings={settings}
          choices={{ data: choices }}
          onChange={(chosen) => change({ settings: chosen })}
        />
      </section>
    </div>
  );
}
