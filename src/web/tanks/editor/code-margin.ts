import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter } from "@codemirror/view";

export interface RuleMark {
  readonly line: number;
  /** Its number, or a sign for a line that cannot be read. */
  readonly rule: number | "!";
  /** How often it fired, if that is known. */
  readonly share: string;
  readonly isLit: boolean;
}

export const setRuleMarks = StateEffect.define<readonly RuleMark[]>();

class Label extends GutterMarker {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: Label): boolean {
    return other.text === this.text;
  }

  override toDOM(): Node {
    return document.createTextNode(this.text);
  }
}

interface Margin {
  readonly numbers: RangeSet<GutterMarker>;
  readonly shares: RangeSet<GutterMarker>;
  readonly lit: DecorationSet;
}

const margin = StateField.define<Margin>({
  create: () => ({ numbers: RangeSet.empty, shares: RangeSet.empty, lit: Decoration.none }),
  update({ numbers, shares, lit }, { changes, effects, newDoc }) {
    const given = effects.find((effect) => effect.is(setRuleMarks))?.value as readonly RuleMark[] | undefined;
    if (!given) return { numbers: numbers.map(changes), shares: shares.map(changes), lit: lit.map(changes) };
    const marks = given
      .filter(({ line }) => line <= newDoc.lines)
      .map((mark) => ({ ...mark, from: newDoc.line(mark.line).from }));
    return {
      numbers: RangeSet.of(
        marks.map(({ rule, from }) => new Label(`${rule}`).range(from)),
        true,
      ),
      shares: RangeSet.of(
        marks.map(({ share, from }) => new Label(share).range(from)),
        true,
      ),
      lit: Decoration.set(
        marks.filter(({ isLit }) => isLit).map(({ from }) => Decoration.line({ class: "code-lit" }).range(from)),
      ),
    };
  },
  provide: (field) => EditorView.decorations.from(field, ({ lit }) => lit),
});

/** Numbers rules and not lines, as the checker and "why?" do, and shows how often each fired. */
export const ruleMargin: Extension = [
  margin,
  gutter({ class: "code-shares", markers: (view) => view.state.field(margin).shares }),
  gutter({ class: "code-numbers", markers: (view) => view.state.field(margin).numbers }),
];
