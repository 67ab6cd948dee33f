import type { ReactElement } from "react";
import { localized } from "../../../base/language.ts";
import { MAX_LEVEL } from "../../../tanks/field/figures.ts";
import { MAX_TANKS, MIN_TANKS } from "../../../tanks/field/settings.ts";
import { STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import { usesChance } from "../../../tanks/language/strategy.ts";
import { EXERCISE_LIMITS } from "../../../tanks/lessons/exercise-file.ts";
import { DUMMY, house } from "../../../tanks/lessons/parts.ts";
import { Select, TextArea, TextInput } from "../../ui/inputs.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import type { Draft } from "./draft.ts";
import { useCourseStrings } from "./strings.ts";

const OPPONENTS = [DUMMY, ...STRATEGY_NAMES.map(house)].filter(({ strategy }) => !usesChance(strategy));

interface WordingProps {
  readonly draft: Draft;
  readonly problem: string | undefined;
  readonly onChange: (change: Partial<Draft>) => void;
}

/** What the pupils read, and whom they meet. */
export function Wording({ draft, problem, onChange }: WordingProps): ReactElement {
  const t = useCourseStrings();
  const language = useLanguage();
  const typing = (key: "title" | "brief" | "hints"): { value: string; onChange: (text: string) => void } => ({
    value: draft[key][language],
    onChange: (text) => onChange({ [key]: localized(() => text) }),
  });
  const name = draft.opponentName[language];
  const names = new Set([...OPPONENTS.map(({ title }) => title[language]), name]);
  const meet = (chosen: string): void => {
    const opponent = OPPONENTS.find(({ title }) => title[language] === chosen);
    if (opponent) onChange({ opponentName: opponent.title, opponent: printStrategy(opponent.strategy, language) });
  };
  return (
    <>
      <TextInput
        label={t("exerciseTitle")}
        autoComplete="off"
        maxLength={EXERCISE_LIMITS.title}
        problem={problem}
        {...typing("title")}
      />
      <TextArea
        label={t("brief")}
        rows={3}
        maxLength={EXERCISE_LIMITS.brief}
        placeholder={t("briefHelp")}
        {...typing("brief")}
      />
      <TextArea label={t("hints", { most: EXERCISE_LIMITS.hints })} rows={2} {...typing("hints")} />
      <div className="goal-inputs">
        <Select
          label={t("opponent")}
          choices={[...names].map((value) => ({ value, label: value }))}
          value={name}
          onChange={meet}
        />
        {/* What is usual is left out of the file, so that an earlier release can still open it. */}
        <NumberInput
          label={t("tanks")}
          least={MIN_TANKS}
          most={MAX_TANKS}
          value={draft.tanks ?? MIN_TANKS}
          onChange={(count) => onChange({ tanks: count > MIN_TANKS ? count : undefined })}
        />
        <NumberInput
          label={t("level")}
          least={1}
          most={MAX_LEVEL}
          value={draft.level ?? 1}
          onChange={(chosen) => onChange({ level: chosen > 1 ? chosen : undefined })}
        />
      </div>
    </>
  );
}
