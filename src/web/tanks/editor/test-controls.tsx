import type { ReactElement } from "react";
import { MAX_SIDE } from "../../../tanks/field/field.ts";
import { MAX_SETTING } from "../../../tanks/field/settings.ts";
import { OPERATORS, QUANTITIES, QUANTITY_NAMES, type QuantityName } from "../../../tanks/language/quantities.ts";
import { SENSORS } from "../../../tanks/language/sensors.ts";
import type { Comparison, SensorTest, Test } from "../../../tanks/language/strategy.ts";
import { hasSlot } from "../../../tanks/language/word.ts";
import { Select } from "../../ui/inputs.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ModeInput } from "./mode-input.tsx";
import { DirectionSelect } from "./palette-parts.tsx";
import { useEditorStrings } from "./strings.ts";

const LARGEST_SETTINGS = { turns: MAX_SETTING, bombs: MAX_SETTING, shots: null };

interface Props<Kind> {
  readonly test: Kind;
  readonly onChange: (test: Test) => void;
}

/** The direction, distance or numbers of the chosen test. */
export function TestControls({ test, onChange }: Props<Test>): ReactElement {
  return test.kind === "sensor" ? (
    <SensorControls test={test} onChange={onChange} />
  ) : (
    <ComparisonControls test={test} onChange={onChange} />
  );
}

function SensorControls({ test, onChange }: Props<SensorTest>): ReactElement {
  const t = useEditorStrings();
  const sensor = SENSORS[test.sensor];
  const distances = Array.from({ length: MAX_SIDE }, (_, index) => ({
    value: index + 1,
    label: index + 1 === MAX_SIDE ? t("anyDistance") : `${index + 1}`,
  }));
  return (
    <>
      <DirectionSelect
        word={sensor}
        form="where"
        value={test.direction}
        onChange={(direction) => onChange({ ...test, direction })}
      />
      {hasSlot(sensor, "WITHIN") && (
        <Select
          label={t("within")}
          choices={distances}
          value={Math.min(test.amount ?? sensor.defaultAmount ?? 1, MAX_SIDE)}
          onChange={(amount) => onChange({ ...test, amount: amount === sensor.defaultAmount ? undefined : amount })}
        />
      )}
      {test.mode && <ModeInput value={test.mode} onChange={(mode) => onChange({ ...test, mode })} />}
      {hasSlot(sensor, "PERCENT") && (
        <NumberInput
          label={t("percent")}
          least={0}
          most={100}
          decimals={2}
          value={test.amount ?? 0}
          onChange={(amount) => onChange({ ...test, amount })}
        />
      )}
    </>
  );
}

function ComparisonControls({ test, onChange }: Props<Comparison>): ReactElement {
  const t = useEditorStrings();
  const language = useLanguage();
  const { right } = test;
  const quantities = QUANTITY_NAMES.map((value) => ({ value, label: QUANTITIES[value].spelling[language] }));
  return (
    <>
      <Select
        label={t("operator")}
        choices={OPERATORS.map((value) => ({ value, label: value }))}
        value={test.operator}
        onChange={(operator) => onChange({ ...test, operator })}
      />
      <Select<QuantityName | "number">
        label={t("comparedWith")}
        choices={[{ value: "number", label: t("aNumber") }, ...quantities]}
        value={typeof right === "number" ? "number" : right}
        onChange={(choice) =>
          onChange({ ...test, right: choice === "number" ? QUANTITIES[test.left].example[1] : choice })
        }
      />
      {typeof right === "number" && (
        <NumberInput
          label={t(QUANTITIES[test.left].isPercent ? "percent" : "number")}
          least={0}
          most={QUANTITIES[test.left].most(LARGEST_SETTINGS)}
          value={right}
          onChange={(number) => onChange({ ...test, right: number })}
        />
      )}
    </>
  );
}
