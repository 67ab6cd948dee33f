import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { DieFace, FACES } from "./dice.tsx";
import { useTableStrings } from "./strings.ts";

/** Keys belong to the table unless a field, a dialog or a shortcut wants them. */
function useTableKeys(onKey: (event: KeyboardEvent) => void): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const taken = event.target instanceof Element && event.target.closest("dialog, select, input:not([type=checkbox])");
    if (!taken && !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat) onKey(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

interface ThrowButtonProps {
  readonly disabled: boolean;
  readonly onThrow: () => void;
}

/** It takes the focus when it appears, and the space bar presses it when nothing else has the focus. */
export function ThrowButton({ disabled, onThrow }: ThrowButtonProps): ReactElement {
  const t = useTableStrings();
  const button = useRef<HTMLButtonElement>(null);
  const nothingFocused = (): boolean => document.activeElement?.matches("body, main") ?? true;
  const takeFocus = useEffectEvent(() => nothingFocused() && button.current?.focus({ preventScroll: true }));
  useEffect(() => {
    takeFocus();
  }, []);
  useTableKeys((event) => {
    if (event.key !== " " || !nothingFocused()) return;
    event.preventDefault();
    if (!disabled) onThrow();
  });
  return (
    <Button ref={button} className="goose-throw" look="primary" size="large" disabled={disabled} onClick={onThrow}>
      {t("throw")}
    </Button>
  );
}

interface DicePadProps {
  readonly dicePerThrow: number;
  readonly disabled: boolean;
  readonly onDice: (dice: number[]) => void;
  /** Undefined when there is no throw to take back. */
  readonly onTakeBack: (() => void) | undefined;
}

/** For real dice: tap their faces, or type their numbers. */
export function DicePad({ dicePerThrow, disabled, onDice, onTakeBack }: DicePadProps): ReactElement {
  const t = useTableStrings();
  const [first, setFirst] = useState<number>();
  const enter = (face: number): void => {
    if (disabled) return;
    const dice = first === undefined ? [face] : [first, face];
    setFirst(dice.length < dicePerThrow ? face : undefined);
    if (dice.length === dicePerThrow) onDice(dice);
  };
  const takeBack = first === undefined ? onTakeBack : () => setFirst(undefined);
  useTableKeys(({ key }) => {
    if (/^[1-6]$/.test(key)) enter(Number(key));
    if (key === "Backspace") takeBack?.();
  });
  const prompt = dicePerThrow === 1 ? t("whichFace") : first ? t("secondFace", { first }) : t("firstFace");
  return (
    <fieldset className="goose-pad">
      <legend className="caption" aria-live="polite">
        {prompt}
      </legend>
      <div>
        {FACES.map((face) => (
          <Button key={face} look="quiet" label={String(face)} disabled={disabled} onClick={() => enter(face)}>
            <DieFace face={face} />
          </Button>
        ))}
        <Button look="quiet" icon="undo" label={t("takeBack")} disabled={!takeBack} onClick={takeBack} />
      </div>
    </fieldset>
  );
}
