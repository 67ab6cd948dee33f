import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { languageStore } from "../../ui/strings.ts";
import { complete, highlighting } from "./code-language.ts";
import { type RuleMark, ruleMargin, setRuleMarks } from "./code-margin.ts";

export interface Remark {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly severity: Diagnostic["severity"];
  readonly message: string;
}

interface TextViewProps {
  readonly source: string;
  readonly label: string;
  readonly remarks: readonly Remark[];
  readonly marks: readonly RuleMark[];
  /** Puts the cursor there; a new object does it again. */
  readonly jump: Pick<Remark, "line" | "column"> | undefined;
  readonly onType: (source: string) => void;
}

const fromOutside = Annotation.define<boolean>();

/** Left to itself, Chromium keeps a selection's colours with an inline style, which the security policy refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

export default function TextView({ source, label, remarks, marks, jump, onType }: TextViewProps): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const typed = useEffectEvent(onType);

  useLayoutEffect(() => {
    const extensions = [
      highlighting,
      ruleMargin,
      autocompletion({ override: [(context) => complete(context, languageStore.get())], icons: false }),
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap]),
      EditorView.lineWrapping,
      typeOverSelection,
      EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? ""),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) typed(state.doc.toString());
      }),
    ];
    const view = new EditorView({ state: EditorState.create({ extensions }), parent: parent.current ?? undefined });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    const shown = view?.state.doc.toString() ?? "";
    if (!view || shown === source) return;
    const changes = difference(shown, source);
    // After an undo, the cursor goes to what was undone.
    const cursor = view.hasFocus
      ? { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true }
      : {};
    view.dispatch({ changes, ...cursor, annotations: fromOutside.of(true) });
  }, [source]);

  useEffect(() => {
    editor.current?.contentDOM.setAttribute("aria-label", label);
    editor.current?.contentDOM.setAttribute("tabindex", "0");
  }, [label]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { doc } = view.state;
    const diagnostics = remarks.map(({ severity, message, ...place }) => {
      const from = offsetOf(doc, place);
      return { from, to: Math.min(from + place.length, doc.lineAt(from).to), severity, message };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [remarks]);

  useEffect(() => editor.current?.dispatch({ effects: setRuleMarks.of(marks) }), [marks]);

  useEffect(() => {
    const view = editor.current;
    if (!view || !jump) return;
    view.dispatch({ selection: { anchor: offsetOf(view.state.doc, jump) }, scrollIntoView: true });
    view.focus();
  }, [jump]);

  return <div ref={parent} className="code" />;
}

function offsetOf(doc: Text, { line, column }: Pick<Remark, "line" | "column">): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

/** The smallest change from one text to another. */
function difference(old: string, next: string): { from: number; to: number; insert: string } {
  let from = 0;
  while (from < old.length && old[from] === next[from]) from++;
  let kept = 0;
  while (kept < Math.min(old.length, next.length) - from && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
}
