import { printField, printLevels } from "../../tanks/field/field.ts";
import { builtInField, FIELD_NAMES, fieldTitle } from "../../tanks/house/fields.ts";
import { houseTank, STRATEGY_NAMES } from "../../tanks/house/strategies.ts";
import { Output, type OutputOptions } from "../output.ts";
import { printTable } from "../table.ts";
import { loadField } from "./inputs.ts";

export function list(fieldName: string | undefined, flags: OutputOptions): void {
  const output = new Output(flags);
  if (fieldName !== undefined) {
    const field = loadField(fieldName);
    if (output.wantsJson) output.json(field);
    else process.stdout.write(printField(field));
  } else if (output.wantsJson) {
    output.json({ strategies: STRATEGY_NAMES, fields: FIELD_NAMES });
  } else {
    listStrategies(output);
    output.line();
    listFields(output);
  }
}

function listStrategies(output: Output): void {
  printTable(
    output,
    [{ title: { en: "Strategy", it: "Strategia" } }, { title: { en: "Weakest first", it: "Dalla più debole" } }],
    STRATEGY_NAMES.map((name) => [name, output.pick(houseTank(name).summary)]),
  );
}

function listFields(output: Output): void {
  const rows = FIELD_NAMES.map((name) => {
    const field = builtInField(name);
    const levels = field.levels ? printLevels(field.levels) : "";
    return [
      name,
      fieldTitle(field, output.language),
      `${field.width} × ${field.height}`,
      `${field.zones.length}`,
      levels,
      field.tide
        ? output.pick({
            en: `after ${field.tide.after} every ${field.tide.every}`,
            it: `dopo ${field.tide.after} ogni ${field.tide.every}`,
          })
        : "",
    ];
  });
  printTable(
    output,
    [
      { title: { en: "Field", it: "Campo" } },
      { title: { en: "Name", it: "Nome" } },
      { title: { en: "Size", it: "Misure" }, align: "right" },
      { title: { en: "Seats", it: "Posti" }, align: "right" },
      { title: { en: "Levels", it: "Livelli" }, align: "right" },
      { title: { en: "Tide", it: "Marea" } },
    ],
    rows,
  );
}
