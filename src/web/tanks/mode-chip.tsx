import "./mode-chip.css";
import type { CSSProperties, ReactElement } from "react";
import { indexOfMode } from "../../tanks/language/modes.ts";
import { printMode } from "../../tanks/language/print.ts";
import { useLanguage } from "../ui/strings.ts";

/** Far apart on the colour wheel, and away from the first two players' red and blue. `start` comes first. */
const HUES = [40, 275, 150, 325, 185, 85, 235, 10];

/** Sets `--mode`, the hue of one of a strategy's modes. */
export function modeStyle(modes: readonly string[], name: string): CSSProperties {
  return { "--mode": HUES[indexOfMode(modes, name)] ?? 0 } as CSSProperties;
}

export function ModeChip({ modes, name }: { readonly modes: readonly string[]; readonly name: string }): ReactElement {
  const language = useLanguage();
  return (
    <span className="mode-chip" style={modeStyle(modes, name)}>
      {printMode(name, language)}
    </span>
  );
}
