import { type ReactElement, useState } from "react";
import { at } from "../../../base/errors.ts";
import { changeRule, insertRule, toggleDenial } from "../../../tanks/language/edits.ts";
import { printRule } from "../../../tanks/language/print.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { submitting, TextArea, TextInput } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import type { CardCommands } from "./card-tasks.ts";
import { useEditorStrings } from "./strings.ts";

// A comment is stored with the space after its "#"; a form shows it without.
const toForm = (lines: readonly string[]): string => lines.map((line) => line.replace(/^ /, "")).join("\n");

function fromForm(text: string, original: readonly string[]): readonly string[] {
  if (text === toForm(original)) return original;
  return text.trim() === ""
    ? []
    : text
        .trimEnd()
        .split("\n")
        .map((line) => ` ${line}`);
}

interface Props {
  readonly strategy: Strategy;
  readonly commands: CardCommands;
}

/** A rule's comments, and the things done to a rule less often. */
export function RuleDialog({
  strategy,
  index,
  commands: { apply, open },
}: Props & { readonly index: number }): ReactElement {
  const t = useEditorStrings();
  const language = useLanguage();
  const rule = at(strategy.rules, index);
  const { condition } = rule;
  const remarks = rule.remark === undefined ? [] : [rule.remark];
  const [remark, setRemark] = useState(toForm(remarks));
  const [notes, setNotes] = useState(toForm(rule.notes));
  const commented = changeRule(strategy, index, {
    remark: fromForm(remark, remarks)[0],
    notes: fromForm(notes, rule.notes),
  });
  return (
    <Dialog title={t("rule", { rule: index + 1 })} onClose={() => open(undefined)}>
      <form className="stack" onSubmit={submitting(() => apply(commented, { rule: index }))}>
        <p>
          <code>{printRule(rule, language)}</code>
        </p>
        {condition && (
          <div className="row">
            <Button
              icon="copy"
              onClick={() => apply(insertRule(commented, index + 1, { ...rule, notes: [] }), { rule: index + 1 })}
            >
              {t("duplicate")}
            </Button>
            {condition.kind !== "not" && (
              <Button
                onClick={() =>
                  apply(changeRule(commented, index, { condition: toggleDenial(condition) }), { rule: index })
                }
              >
                {t("denyAll")}
              </Button>
            )}
          </div>
        )}
        {rule.notes.length > 0 && <TextArea label={t("notesLabel")} value={notes} onChange={setNotes} />}
        <TextInput label={t("comment")} value={remark} onChange={setRemark} />
        <Button type="submit" look="primary" icon="check">
          {t("done")}
        </Button>
      </form>
    </Dialog>
  );
}

export function CommentDialog({
  strategy,
  which,
  commands,
}: Props & { readonly which: "preface" | "postscript" }): ReactElement {
  const t = useEditorStrings();
  const [text, setText] = useState(toForm(strategy[which]));
  return (
    <Dialog title={t(`${which}Label`)} onClose={() => commands.open(undefined)}>
      <form
        className="stack"
        onSubmit={submitting(() => commands.apply({ ...strategy, [which]: fromForm(text, strategy[which]) }))}
      >
        <TextArea label={t("comment")} value={text} onChange={setText} data-autofocus />
        <Button type="submit" look="primary" icon="check">
          {t("done")}
        </Button>
      </form>
    </Dialog>
  );
}
