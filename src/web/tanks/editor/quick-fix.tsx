import type { ReactElement } from "react";
import type { InputError } from "../../../base/errors.ts";
import { withMissingWord } from "../../../tanks/language/parse.ts";
import { MissingWord } from "../../../tanks/language/parse-rule.ts";
import { Button } from "../../ui/button.tsx";
import { useEditorStrings } from "./strings.ts";

interface QuickFixProps {
  readonly source: string;
  readonly error: InputError | undefined;
  readonly onChange: (source: string) => void;
}

/** For a rule that lacks just one word: a button that puts it in. */
export function QuickFix({ source, error, onChange }: QuickFixProps): ReactElement | null {
  const t = useEditorStrings();
  if (!(error instanceof MissingWord)) return null;
  return (
    <Button size="compact" icon="plus" onClick={() => onChange(withMissingWord(source, error))}>
      {t("addWord", { word: error.word })}
    </Button>
  );
}
