import type { ReactElement } from "react";
import { Checkbox } from "../../ui/inputs.tsx";
import { useLocalStrings } from "./strings.ts";

interface Options {
  readonly byLot: boolean;
  readonly realDice: boolean;
}

export function PlayOptions(props: Options & { readonly onChange: (options: Options) => void }): ReactElement {
  const t = useLocalStrings();
  const { onChange, ...options } = props;
  return (
    <div className="goose-options small">
      {(["byLot", "realDice"] as const).map((key) => (
        <Checkbox key={key} checked={options[key]} onChange={(isOn) => onChange({ ...options, [key]: isOn })}>
          {t(key)}
        </Checkbox>
      ))}
    </div>
  );
}
