import { type ReactElement, useState } from "react";
import { STRATEGY_LIMITS } from "../../../tanks/language/strategy.ts";
import { EXERCISE_LIMITS } from "../../../tanks/lessons/exercise-file.ts";
import { GOAL_KINDS, type Goal } from "../../../tanks/lessons/lesson.ts";
import { ALLOWABLE, WORD_KINDS, type WordList, wordLabel, wordsIn } from "../../../tanks/lessons/words.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Checkbox, Select } from "../../ui/inputs.tsx";
import { FiguresInput, NumberInput } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import type { Draft } from "./draft.ts";
import { useCourseStrings } from "./strings.ts";

interface GoalInputsProps {
  readonly draft: Draft;
  /** Those of the solution and the starting rules. */
  readonly used: WordList;
  readonly onChange: (change: Partial<Draft>) => void;
}

export function GoalInputs({ draft: { goal, settings }, used, onChange }: GoalInputsProps): ReactElement {
  const t = useCourseStrings();
  const [isChoosing, setChoosing] = useState(false);
  const aim = (change: Partial<Goal>): void => onChange({ goal: { ...goal, ...change } });
  const { kind, words } = goal;
  return (
    <>
      <div className="goal-inputs">
        <Select
          label={t("goal")}
          choices={GOAL_KINDS.map((value) => ({ value, label: t(value) }))}
          value={kind}
          onChange={(chosen) => aim({ kind: chosen, byTurn: chosen === "unhit" ? undefined : goal.byTurn })}
        />
        <NumberInput
          label={t("percent")}
          least={1}
          most={100}
          value={goal.percent}
          onChange={(percent) => aim({ percent })}
        />
      </div>
      <div className="pairs">
        <LimitInput
          label={t("turns")}
          most={EXERCISE_LIMITS.turns}
          value={settings?.turns}
          onChange={(turns) => onChange({ settings: { ...settings, turns } })}
        />
        {kind !== "unhit" && (
          <LimitInput
            label={t("byTurn")}
            most={EXERCISE_LIMITS.turns}
            value={goal.byTurn}
            onChange={(byTurn) => aim({ byTurn })}
          />
        )}
        <LimitInput
          label={t("mostRules")}
          most={STRATEGY_LIMITS.rules}
          value={goal.mostRules}
          onChange={(mostRules) => aim({ mostRules })}
        />
      </div>
      <Button onClick={() => setChoosing(true)}>
        {words ? t("someWords", { count: wordsIn(words).length }) : t("allWords")}
      </Button>
      {isChoosing && (
        <WordsDialog
          words={words}
          used={used}
          onChange={(list) => aim({ words: list })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

interface LimitInputProps {
  readonly label: string;
  readonly most: number;
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
}

/** A whole number, or nothing for no limit. */
function LimitInput({ label, most, value = 0, onChange }: LimitInputProps): ReactElement {
  const t = useCourseStrings();
  return (
    <FiguresInput
      label={label}
      inputMode="numeric"
      autoComplete="off"
      placeholder={t("noLimit")}
      value={value}
      print={(limit) => (limit ? String(limit) : "")}
      read={(text) => (/^\s*([1-9]\d*)?\s*$/.test(text) && Number(text) <= most ? Number(text) : undefined)}
      needs={t("limitNeeds", { most })}
      onChange={(limit) => onChange(limit || undefined)}
    />
  );
}

interface WordsProps {
  readonly words: WordList | undefined;
  readonly used: WordList;
  readonly onChange: (words: WordList | undefined) => void;
  readonly onClose: () => void;
}

function WordsDialog({ words, used, onChange, onClose }: WordsProps): ReactElement {
  const t = useCourseStrings();
  const language = useLanguage();
  const list = words ?? { conditions: [...ALLOWABLE.conditions.keys()], actions: [...ALLOWABLE.actions.keys()] };
  return (
    <Dialog title={t("words")} wide onClose={onClose}>
      <div className="row">
        <Button onClick={() => onChange(used)}>{t("onlyMine")}</Button>
        <Button onClick={() => onChange(undefined)}>{t("allowAll")}</Button>
        <Button look="primary" icon="check" onClick={onClose}>
          {t("done")}
        </Button>
      </div>
      {WORD_KINDS.map((kind) => (
        <fieldset key={kind}>
          <legend className="caption">{t(kind)}</legend>
          <div className="word-choices">
            {[...ALLOWABLE[kind]].map(([name, word]) => (
              <Checkbox
                key={name}
                checked={list[kind].includes(name)}
                onChange={(isIn) =>
                  onChange({
                    ...list,
                    [kind]: isIn ? [...list[kind], name] : list[kind].filter((each) => each !== name),
                  })
                }
              >
                {wordLabel(word, language)}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      ))}
    </Dialog>
  );
}
