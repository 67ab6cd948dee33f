import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { useLasting, useTimeout } from "../../ui/page-hooks.ts";
import { DOUBLE_TAP_MS, singleTap } from "../../ui/single-tap.ts";
import { DieFace, FACES } from "./dice.tsx";
import { useTableStrings } from "./strings.ts";
import { useTableKeys } from "./use-table-keys.ts";

interface ThrowButtonProps {
  readonly disabled: boolean;
  readonly onThrow: () => void;
}

/** It takes the focus when it appears, and the space bar presses it unless the keyboard has chosen another control. */
export function ThrowButton({ disabled, onThrow }: ThrowButtonProps): ReactElement {
  const t = useTableStrings();
  const button = useRef<HTMLButtonElement>(null);
  const [justPressed, setJustPressed] = useState(false);
  useTimeout(() => setJustPressed(false), justPressed && DOUBLE_TAP_MS);
  const isOff = disabled || justPressed;
  const press = (): void => {
    setJustPressed(true);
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
    <Button
      ref={button}
      className="goose-throw"
      look="primary"
      size="large"
      disabled={isOff}
      onClick={singleTap(press)}
    >
      {t("throw")}
    </Button>
  );
}

/** Backspace presses it. */
export function TakeBack({
  onTakeBack,
  isNamed,
}: Pick<DicePadProps, "onTakeBack"> & { isNamed?: boolean }): ReactElement {
  const t = useTableStrings();
  useTableKeys(({ key }) => key === "Backspace" && onTakeBack?.());
  return (
    <Button
      look="quiet"
      icon="undo"
      label={t("takeBack")}
      disabled={!onTakeBack}
      onClick={onTakeBack && singleTap(onTakeBack)}
    >
      {isNamed ? t("takeBack") : undefined}
    </Button>
  );
}

interface DicePadProps {
  readonly dicePerThrow: number;
  /** The faces that were typed, and are not yet in the game. */
  readonly waiting: readonly number[];
  readonly onFace: (face: number) => void;
  /** Undefined when there is nothing to take back. */
  readonly onTakeBack: (() => void) | undefined;
}

/** For real dice: tap their faces. */
export function DicePad({ dicePerThrow, waiting, onFace, onTakeBack }: DicePadProps): ReactElement {
  const t = useTableStrings();
  const first = waiting.length % dicePerThrow === 0 ? undefined : waiting.at(-1);
  const endsThrow = dicePerThrow === 1 || first !== undefined;
  const question = dicePerThrow === 1 ? t("whichFace") : first ? t("secondFace", { first }) : t("firstFace");
  // Not at once, or the line would flicker at every throw that takes a moment to be stored.
  const isHeldUp = useLasting(waiting.length >= dicePerThrow, DOUBLE_TAP_MS);
  return (
    <fieldset className="goose-pad">
      <legend className="caption" aria-live="polite">
        {isHeldUp ? t("facesWaiting", { faces: waiting.join(" ") }) : question}
      </legend>
      <div>
        {FACES.map((face) => (
          <Button
            key={face}
            look="quiet"
            label={String(face)}
            // Two taps on the first of two dice are a double.
            onClick={endsThrow ? singleTap(() => onFace(face)) : () => onFace(face)}
          >
            <DieFace face={face} />
          </Button>
        ))}
        <TakeBack onTakeBack={onTakeBack} />
      </div>
    </fieldset>
  );
}
