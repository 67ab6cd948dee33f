import { Fragment, type ReactElement, use } from "react";
import { asLiteral, type Path, toggleDenial } from "../../../tanks/language/edits.ts";
import { printCondition, printKeyword, printMode } from "../../../tanks/language/print.ts";
import type { Condition, Group } from "../../../tanks/language/strategy.ts";
import { classes } from "../../ui/button.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ModeChip } from "../mode-chip.tsx";
import { TestDiagram } from "./diagrams.tsx";
import { ModesContext } from "./mode-input.tsx";
import { useEditorStrings } from "./strings.ts";

interface ChipsProps {
  readonly condition: Condition;
  readonly path: Path;
  readonly onOpen: (path: Path) => void;
  readonly onReplace: (path: Path, part: Condition) => void;
}

/** A condition as things to tap: a test opens the palette, "and" and "or" swap, and a bracket takes a "not". */
export function ConditionChips(props: ChipsProps): ReactElement | null {
  const { condition, path, onOpen, onReplace } = props;
  const t = useEditorStrings();
  const language = useLanguage();
  const literal = asLiteral(condition);
  if (literal) {
    const words = printCondition(condition, language);
    const mode = literal.test.kind === "sensor" ? literal.test.mode : undefined;
    return (
      <button type="button" className={classes("chip", literal.denied && "denied")} onClick={() => onOpen(path)}>
        <TestDiagram test={literal.test} />
        {mode ? words.slice(0, -printMode(mode, language).length) : words}
        {mode && <ModeChip modes={use(ModesContext)} name={mode} />}
      </button>
    );
  }
  if (condition.kind === "not") {
    return (
      <>
        <button
          type="button"
          className="joint"
          aria-label={t("removeNot")}
          onClick={() => onReplace(path, condition.of)}
        >
          {printKeyword("not", language)}
        </button>
        <ConditionChips {...props} condition={condition.of} path={[...path, 0]} />
      </>
    );
  }
  if (!("parts" in condition)) return null;
  if (path.length === 0) return <GroupChips {...props} condition={condition} />;
  return (
    <span className="chip-group">
      <button
        type="button"
        className="bracket"
        aria-label={t("denyGroup")}
        title={t("denyGroup")}
        onClick={() => onReplace(path, toggleDenial(condition))}
      >
        (
      </button>
      <GroupChips {...props} condition={condition} />
      <span className="bracket" aria-hidden="true">
        )
      </span>
    </span>
  );
}

function GroupChips(props: ChipsProps & { readonly condition: Group }): ReactElement {
  const { condition, path, onReplace } = props;
  const t = useEditorStrings();
  const language = useLanguage();
  const other = condition.kind === "and" ? "or" : "and";
  const word = printKeyword(condition.kind, language);
  const label = t("switchTo", { from: word, to: printKeyword(other, language) });
  const parts = condition.parts.map((part, index) => ({ part, partPath: [...path, index] }));
  return (
    <>
      {parts.map(({ part, partPath }) => (
        <Fragment key={partPath.join()}>
          {partPath.at(-1) !== 0 && (
            <button
              type="button"
              className="joint"
              aria-label={label}
              title={label}
              onClick={() => onReplace(path, { ...condition, kind: other })}
            >
              {word}
            </button>
          )}
          <ConditionChips {...props} condition={part} path={partPath} />
        </Fragment>
      ))}
    </>
  );
}
