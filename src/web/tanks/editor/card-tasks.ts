import type { Edit } from "../../../tanks/coach/edits.ts";
import type { Path } from "../../../tanks/language/edits.ts";
import type { Condition, Group, Strategy } from "../../../tanks/language/strategy.ts";

/** What the dialog over the cards is doing. `rule` is an index. */
export type Task =
  | { readonly kind: "new-condition" }
  | { readonly kind: "new-action"; readonly condition: Condition | null }
  | { readonly kind: "condition"; readonly rule: number; readonly path: Path }
  | { readonly kind: "join"; readonly rule: number; readonly path: Path; readonly joint: Group["kind"] }
  | { readonly kind: "action"; readonly rule: number }
  | { readonly kind: "more"; readonly rule: number }
  | { readonly kind: "preface" | "postscript" };

/** Where the keyboard should be after an edit, since cards are redrawn from the text. */
export interface FocusTarget {
  readonly rule: number;
  readonly control?: "up" | "down" | "action";
  /** For screen readers. */
  readonly news?: string;
}

export interface CardCommands {
  /** False if the strategy would be past a limit. The player is told why, and an open dialog stays as it is. */
  readonly apply: (strategy: Strategy, focusTarget?: FocusTarget) => boolean;
  /** Opens one rule's tools, or closes them. */
  readonly showTools: (rule: number | undefined) => void;
  readonly open: (task: Task | undefined) => void;
}

/** An edit that the coach has in mind. Until it `isShown`, the cards tell only where it is. */
export interface Pointer {
  readonly edit: Edit;
  readonly isShown: boolean;
}
