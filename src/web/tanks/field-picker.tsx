import { type ReactElement, useMemo, useState } from "react";
import { fingerprintOf } from "../../base/fingerprint.ts";
import { type Field, MAX_FIELD_BYTES, parseField, printField } from "../../tanks/field/field.ts";
import { requireSeats } from "../../tanks/field/start.ts";
import { builtInField, defaultFieldName, FIELD_NAMES, fieldTitle } from "../../tanks/house/fields.ts";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../ui/files.tsx";
import { Select } from "../ui/inputs.tsx";
import { ownedStore } from "../ui/owner.ts";
import { defineStore, useStore } from "../ui/storage.ts";
import { useLanguage } from "../ui/strings.ts";
import { useTankStrings } from "./strings.ts";

const inBrowser = defineStore<readonly string[]>({
  key: "tanks.fields",
  version: 1,
  initial: () => [],
  read: (stored) => (Array.isArray(stored) && stored.every((text) => parseField(text)) ? stored : undefined),
});

/** The texts of the field files that were opened, and of a server's fields. They are chosen as "own-0", "own-1" and so on. */
export const ownFields = ownedStore<readonly string[], string>(inBrowser, {
  kind: "field",
  itemsOf: (texts) => texts,
  valueOf: (texts) => texts,
  print: (text) => ({ key: fingerprintOf(text), title: parseField(text).name ?? "", text }),
  parse: (text) => printField(parseField(text)),
});

/** Adds a field to the choices, unless it is among them, and returns its id. */
export function keepField(field: Field): string {
  const text = printField(field);
  // A server may use a built-in field for other levels, which changes no battle on it.
  const builtIn = FIELD_NAMES.find((id) => printField({ ...builtInField(id), levels: field.levels }) === text);
  if (builtIn) return builtIn;
  if (!ownFields.get().includes(text)) ownFields.set([...ownFields.get(), text]);
  return `own-${ownFields.get().indexOf(text)}`;
}

interface FieldChoice {
  readonly id: string;
  readonly field: Field;
}

export function useFieldChoices(tanks: number): FieldChoice[] {
  const [texts] = useStore(ownFields);
  const all = useMemo(
    () => [
      ...FIELD_NAMES.map((id) => ({ id, field: builtInField(id) })),
      ...texts.map((text, index) => ({ id: `own-${index}`, field: parseField(text) })),
    ],
    [texts],
  );
  return all.filter(({ field }) => field.zones.length >= tanks);
}

/** The chosen field, or the first with enough seats if that one has too few. */
export function useField(id: string, tanks = 2): FieldChoice {
  const fallback = defaultFieldName(tanks);
  return useFieldChoices(tanks).find((choice) => choice.id === id) ?? { id: fallback, field: builtInField(fallback) };
}

const LADDER = "ladder";

interface FieldPickerProps {
  /** Null for the ladder's fields, which are the first choice. */
  readonly value: string | null;
  readonly tanks: number;
  readonly onChange: (id: string, field: Field) => void;
  readonly onLadder: () => void;
}

export function FieldPicker({ value, tanks, onChange, onLadder }: FieldPickerProps): ReactElement {
  const t = useTankStrings();
  const language = useLanguage();
  const [problem, setProblem] = useState<FileProblem>();
  const fields = useFieldChoices(tanks);
  const choices = fields.map(({ id, field }) => ({
    value: id,
    label: t("fieldChoice", { name: fieldTitle(field, language), width: field.width, height: field.height }),
    group: FIELD_NAMES.includes(id)
      ? t(field.tide ? "tideSeats" : "seats", { count: field.zones.length === 2 ? 1 : field.zones.length })
      : t("ownFields"),
  }));
  const open = (bytes: Uint8Array, fileName: string): void => {
    const field = parseField(bytes);
    requireSeats(field, tanks);
    onChange(keepField({ ...field, name: field.name ?? fileName.replace(/\.[^.]*$/, "") }), field);
  };
  const choose = (id: string): void => {
    if (id === LADDER) onLadder();
    for (const choice of fields) if (choice.id === id) onChange(id, choice.field);
  };
  return (
    <>
      <div className="field-picker">
        <Select
          label={t("field")}
          choices={[{ value: LADDER, label: t("ladderFields") }, ...choices]}
          value={value ?? LADDER}
          onChange={choose}
        />
        <OpenFileButton
          takes="field"
          look="quiet"
          label={t("openField")}
          limit={MAX_FIELD_BYTES}
          onOpen={open}
          onProblem={setProblem}
        />
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
    </>
  );
}
