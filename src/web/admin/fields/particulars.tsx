import { type ReactElement, useState } from "react";
import { MAX_FIELD_BYTES, MAX_SIDE, MIN_SIDE, parseField, printField } from "../../../tanks/arena/field.ts";
import { Button } from "../../ui/button.tsx";
import { downloadText, type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Select, TextInput } from "../../ui/inputs.tsx";
import { resized } from "./painting.ts";
import { sizeOf, sketchOf } from "./sketch.ts";
import { useFieldStrings } from "./strings.ts";
import type { SketchEditor } from "./use-sketch.ts";

const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => ({
  value: MIN_SIDE + index,
  label: String(MIN_SIDE + index),
}));

/** A field's name, levels and size, and its file. */
export function Particulars({ editor }: { readonly editor: SketchEditor }): ReactElement {
  const t = useFieldStrings();
  const [problem, setProblem] = useState<FileProblem>();
  const { name, levels, rows } = editor.sketch;
  const { field, levelsFault } = editor.review;
  const { width, height } = sizeOf(rows);
  const resize = (across: number, down: number): void => editor.change({ rows: resized(rows, across, down) });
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
        <Select label={t("width")} value={width} choices={SIDES} onChange={(side) => resize(side, height)} />
        <Select label={t("height")} value={height} choices={SIDES} onChange={(side) => resize(width, side)} />
      </div>
      <div className="row">
        <OpenFileButton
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
          onClick={() => field && downloadText(`${field.name ?? "field"}.field`, printField(field))}
        >
          {t("export")}
        </Button>
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
    </div>
  );
}
