import {
  type ChangeEvent,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
  useId,
} from "react";
import { classes } from "./button.tsx";

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  /** In a drop-down, the heading that it is listed under. */
  readonly group?: string;
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly choices: readonly Choice<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A few choices side by side: radio buttons, to a keyboard and a screen reader. */
export function Segments<Value extends string | number>(props: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend className={props.hideLabel ? "visually-hidden" : "caption"}>{props.label}</legend>
      <div className="segments">
        {props.choices.map(({ value, label }) => (
          <label key={value} className={classes(value === props.value && "chosen")}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value extends string | number>(props: ChoiceProps<Value>): ReactElement {
  const id = useId();
  const optionsIn = (group: string | undefined): ReactElement[] =>
    props.choices
      .filter((choice) => choice.group === group)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  const choose = (typed: string): void => {
    const choice = props.choices.find(({ value }) => String(value) === typed);
    if (choice) props.onChange(choice.value);
  };
  return (
    <Labelled id={id} label={props.label} hideLabel={props.hideLabel}>
      <select id={id} value={props.value} onChange={(event) => choose(event.target.value)}>
        {optionsIn(undefined)}
        {[...new Set(props.choices.flatMap(({ group }) => group ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {optionsIn(group)}
          </optgroup>
        ))}
      </select>
    </Labelled>
  );
}

interface TextInputProps extends Omit<ComponentProps<"input">, "onChange"> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly problem?: string | undefined;
  readonly onChange?: (text: string, event: ChangeEvent) => void;
}

export function TextInput({ label, hideLabel, problem, onChange, ...rest }: TextInputProps): ReactElement {
  const id = useId();
  return (
    <Labelled id={id} label={label} hideLabel={hideLabel}>
      <input
        id={id}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        onChange={(event) => onChange?.(event.target.value, event)}
        {...rest}
      />
      {problem && (
        <span id={`${id}-problem`} className="input-problem small" role="alert">
          {problem}
        </span>
      )}
    </Labelled>
  );
}

/** For a code copied from a card or a screen, which the browser must neither suggest nor correct. */
export function CodeInput(props: TextInputProps): ReactElement {
  return <TextInput autoComplete="off" autoCapitalize="characters" spellCheck={false} {...props} />;
}

interface TextAreaProps extends Omit<ComponentProps<"textarea">, "onChange"> {
  readonly label: string;
  readonly onChange: (text: string) => void;
}

export function TextArea({ label, onChange, ...rest }: TextAreaProps): ReactElement {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <textarea id={id} rows={3} onChange={(event) => onChange(event.target.value)} {...rest} />
    </Labelled>
  );
}

interface CheckboxProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

function Labelled(props: { id: string; label: string; hideLabel?: boolean; children: ReactNode }): ReactElement {
  return (
    <div className="labelled">
      <label htmlFor={props.id} className={props.hideLabel ? "visually-hidden" : undefined}>
        {props.label}
      </label>
      {props.children}
    </div>
  );
}

/** For `onSubmit`. A form's `action` resets it afterwards, which would untick its boxes if the edit is refused. */
export function submitting(act: () => unknown): (event: SyntheticEvent) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}
