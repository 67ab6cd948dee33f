import { type ComponentProps, type ReactElement, useEffect, useRef, useState } from "react";
import { useCommonStrings } from "./common-strings.ts";
import { TextInput } from "./inputs.tsx";

interface FiguresInputProps<Value> extends Omit<ComponentProps<typeof TextInput>, "value" | "onChange" | "problem"> {
  readonly value: Value;
  readonly print: (value: Value) => string;
  /** Undefined for a text that is refused. */
  readonly read: (text: string) => Value | undefined;
  /** What a text must be. */
  readonly needs: string;
  readonly onChange: (value: Value) => void;
}

interface Typing<Value> {
  readonly text: string;
  /** The value that this typing set out to replace. */
  readonly before: Value;
  /** Keys may still be adding to it. */
  readonly isOpen: boolean;
}

/**
 * Reports each good value as it is typed, so a button needs no Enter first. A refused text takes back what its first
 * digits reported, and stays on show with its cause until it is mended.
 */
export function FiguresInput<Value>(props: FiguresInputProps<Value>): ReactElement {
  const { value, print, read, needs, onChange, ...rest } = props;
  const t = useCommonStrings();
  const input = useRef<HTMLInputElement>(null);
  let [typing, setTyping] = useState<Typing<Value>>();
  // The value was changed by something else, such as Undo.
  if (typing && print(read(typing.text) ?? typing.before) !== print(value)) {
    typing = undefined;
    setTyping(typing);
  }
  const isRefused = typing !== undefined && read(typing.text) === undefined;
  const problem = isRefused ? `${needs}. ${t("stays", { value: print(value) || "–" })}` : undefined;
  useEffect(() => input.current?.setCustomValidity(problem ?? ""), [problem]);
  return (
    <TextInput
      {...rest}
      ref={input}
      data-figures
      value={typing?.text ?? print(value)}
      problem={problem}
      onBlur={() => setTyping(isRefused ? typing : undefined)}
      onChange={(text, { nativeEvent }) => {
        const goesOn = typing?.isOpen && (text.includes(typing.text) || typing.text.includes(text));
        const before = typing && goesOn ? typing.before : value;
        // The arrows give a whole number at once.
        setTyping({ text, before, isOpen: nativeEvent instanceof InputEvent });
        const meant = read(text) ?? before;
        if (print(meant) !== print(value)) onChange(meant);
      }}
    />
  );
}

interface NumberInputProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly decimals?: number;
  readonly onChange: (value: number) => void;
}

export function NumberInput({ least, most, decimals = 0, ...rest }: NumberInputProps): ReactElement {
  const t = useCommonStrings();
  const read = (text: string): number | undefined => {
    const number = Number(text);
    const fits = /^[\d.]+$/.test(text) && Number(number.toFixed(decimals)) === number;
    return fits && number >= least && number <= most ? number : undefined;
  };
  return (
    <FiguresInput
      {...rest}
      type="number"
      inputMode={decimals > 0 ? "decimal" : "numeric"}
      min={least}
      max={most}
      step={decimals > 0 ? "any" : 1}
      style={{ width: `${Math.max(3, String(most).length + decimals) + 5}ch` }}
      print={String}
      read={read}
      needs={t(decimals > 0 ? "decimalRange" : "range", { least, most, decimals })}
    />
  );
}

/**
 * For a button outside a form, whose work depends on numbers: while one is refused, the button leads to that field
 * and does nothing else. A form does the same by itself.
 */
export function ifNumbersFit(act: () => unknown): (event: { readonly currentTarget: Element }) => void {
  return ({ currentTarget }) => {
    const scope = currentTarget.closest("dialog") ?? document;
    const refused = scope.querySelector<HTMLElement>("[data-figures][aria-invalid=true]");
    if (refused) refused.focus();
    else act();
  };
}
