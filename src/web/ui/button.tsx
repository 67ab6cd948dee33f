import type { ComponentProps, ReactElement } from "react";
import { Icon, type IconName } from "./icon.tsx";

export interface ButtonProps extends ComponentProps<"button"> {
  readonly look?: "plain" | "primary" | "quiet";
  readonly size?: "compact" | "normal" | "large";
  readonly icon?: IconName;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
}

/** A disabled button stays focusable, so that a keyboard user who presses it to its limit keeps their place. */
export function Button(props: ButtonProps): ReactElement {
  const { look, size, icon, label, className, children, disabled, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={classes("button", look, size, children === undefined && "icon-only", className)}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function classes(...names: readonly (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
