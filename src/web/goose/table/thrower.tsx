import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { DieFace, FACES } from "./dice.tsx";
import { useTableStrings } from "./strings.ts";
import { useTableKeys } from "./use-table-keys.ts";

/** A second tap sooner than this belongs to the first, and must not play the next person's turn. */
const DOUBLE_TAP_MS = 450;

/** What was tapped an instant ago, if anything, and the function that notes a tap. */
export function useLastTap<Target>(): [Target | undefined, (target: Target) => void] {
  const [last, setLast] = useState<Target>();
  useEffect(() => {
    if (last === undefined) return undefined;
    const timer = setTimeout(() => setLast(undefined), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [last]);
  return [last, setLast];
}

interface ThrowButtonProps {
  readonly disabled: boolean;
  readonly onThrow: () => void;
}

/** It takes the focus when it appears, and the space bar presses it unless the keyboard has chosen another control. */
export function ThrowButton({ disabled, onThrow }: ThrowButtonProps): ReactElement {
  const t = useTableStrings();
  const button = useRef<HTMLButtonElement>(null);
  const [justPressed, notePress] = useLastTap<true>();
  const isOff = disabled || justPressed;
  const press = (): void => {
    notePress(true);
    onThrow();
  };
  useEffect(() => {
    if (document.activeElement?.matches("body, main")) button.current?.focus({ preventScroll: true });
  }, []);
  useTableKeys((event, isAimed) => {
    if (event.key !== " " || isAimed) return;
    event.preventDefault();
    button.current?.focus({ preventScroll: true });
    if (!isOff) press();
  });
  return (
    <Button ref={button} className="goose-throw" look="primary" size="large" disabled={isOff} onClick={press}>
      {t("throw")}
    </Button>
  );
}

/** Backspace presses it. */
export function TakeBack({ onTakeBack }: Pick<DicePadProps, "onTakeBack">): ReactElement {
  const t = useTableStrings();
  useTableKeys(({ key }) => key === "Backspace" && onTakeBack?.());
  return <Button look="quiet" icon="undo" label={t("takeBack")} disabled={!onTakeBack} onClick={onTakeBack} />;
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
  // Only after a whole throw: two taps on the first of two dice are a double.
  const [justTapped, noteTap] = useLastTap<number>();
  const tap = (face: number): void => {
    if (face === justTapped && first === undefined) return;
    if (dicePerThrow === 1 || first !== undefined) noteTap(face);
    enter(face);
  };
  const takeBack = first === undefined ? onTakeBack : () => setFirst(undefined);
  useTableKeys(({ key }) => {
    if (/^[1-6]$/.test(key)) enter(Number(key));
  });
  const prompt = dicePerThrow === 1 ? t("whichFace") : first ? t("secondFace", { first }) : t("firstFace");
  return (
    <fieldset className="goose-pad">
      <legend className="caption" aria-live="polite">
        {prompt}
      </legend>
      <div>
        {FACES.map((face) => (
          <Button key={face} look="quiet" label={String(face)} disabled={disabled} onClick={() => tap(face)}>
            <DieFace face={face} />
          </Button>
        ))}
        <TakeBack onTakeBack={takeBack} />
      </div>
    </fieldset>
  );
}
