import { type ReactElement, useState } from "react";
import { MAX_FIELD_BYTES, parseField, printField } from "../../../tanks/field/field.ts";
import { SizeSelects } from "../../tanks/painter/painter.tsx";
import { sketchOf } from "../../tanks/painter/sketch.ts";
import { Button } from "../../ui/button.tsx";
import { downloadText } from "../../ui/download.ts";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { useFieldStrings } from "./strings.ts";
import type { SketchEditor } from "./use-sketch.ts";

/** A field's name, levels and size, and its file. */
export function FieldSettings({ editor }: { readonly editor: SketchEditor }): ReactElement {
  const t = useFieldStrings();
  const [problem, setProblem] = useState<FileProblem>();
  const { name, levels, rows } = editor.sketch;
  const { field, levelsFault } = editor.review;
  return (
    <div className="card stack">
      <TextInput
        label={t("name")}
        dir="auto"
        autoComplete="off"
        value={name}
        onChange={(typed) => editor.type({ name: typed })}
      />
      <div className="admin-measures">
        <TextInput
          label={t("levels")}
          autoComplete="off"
          placeholder={t("everyLevel")}
          value={levels}
          problem={levelsFault && t("levelsHelp")}
          onChange={(typed) => editor.type({ levels: typed })}
        />
        <SizeSelects rows={rows} onPaint={(resized) => editor.change({ rows: resized })} />
      </div>
      <div className="row">
        <OpenFileButton
          takes="field"
          size="compact"
          limit={MAX_FIELD_BYTES}
          onOpen={(bytes) => editor.change(sketchOf(parseField(bytes)))}
          onProblem={setProblem}
        >
          {t("import")}
        </OpenFileButton>
        <Button
          size="compact"
          icon="download"
          disabled={!field}
          onClick={ifNumbersFit(() => field && downloadText(`${field.name ?? "field"}.field`, printField(field)))}
        >
          {t("export")}
        </Button>
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
    </div>
  );
}
