import { createContext, type ReactElement, use, useId } from "react";
import { LONGEST_MODE_NAME, modeNamed, START } from "../../../tanks/language/modes.ts";
import { printMode } from "../../../tanks/language/print.ts";
import { FiguresInput } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useEditorStrings } from "./strings.ts";

/** The modes of the strategy on the cards. */
export const ModesContext = createContext<readonly string[]>([START]);

/** The mode to offer first: the strategy's latest, or else an example. */
export function useLikelyMode(): string {
  const t = useEditorStrings();
  const modes = use(ModesContext);
  return modes.slice(1).at(-1) ?? t("firstMode");
}

/** Takes one of the strategy's modes, or the name of a new one. */
export function ModeInput({
  value,
  onChange,
}: {
  readonly value: string;
  readonly onChange: (name: string) => void;
}): ReactElement {
  const t = useEditorStrings();
  const language = useLanguage();
  const list = useId();
  const print = (name: string): string => printMode(name, language);
  return (
    <>
      <FiguresInput
        label={t("mode")}
        list={list}
        size={10}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        read={(typed) => modeNamed(typed.trim())}
        needs={t("modeHelp", { most: LONGEST_MODE_NAME })}
        {...{ value, print, onChange }}
      />
      <datalist id={list}>
        {use(ModesContext).map((name) => (
          <option key={name} value={print(name)} />
        ))}
      </datalist>
    </>
  );
}
