// What the work file and the share link have in common.
import type { JsonValue } from "../../base/json.ts";

const LONGEST_NAME = 200;

/** Comes before any other check, so that what a later release wrote is called newer, and not damaged. */
export function requireVersion(file: JsonValue, newest: number): void {
  const value = file.peek("version");
  const version = value?.whole(1, Number.MAX_SAFE_INTEGER) ?? 0;
  if (!value || version <= newest) return;
  throw value.error("newer-version", {
    en: `a newer Caselle made this ("version" is ${version}, and this one reads up to ${newest}): update Caselle to open it`,
    it: `viene da un Caselle più recente ("version" è ${version}, e questo legge fino a ${newest}): aggiorna Caselle per aprirlo`,
  });
}

/** Any text, but for what no database can hold. */
export function textIn(value: JsonValue): string {
  return value.string().replace(/[\0\p{Cs}]/gu, "\ufffd");
}

export function nameIn(value: JsonValue): string {
  const name = textIn(value)
    .replace(/\p{Cc}/gu, " ")
    .trim();
  if (name !== "" && name.length <= LONGEST_NAME) return name;
  throw value.error("wrong-value", {
    en: `a name must have 1 to ${LONGEST_NAME} characters`,
    it: `un nome deve avere da 1 a ${LONGEST_NAME} caratteri`,
  });
}

/** Plain ASCII, so that no editor, mail program or reader can change a person's text on the way. */
export function asciiJson(value: unknown, indent?: number): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, undefined, indent).replace(/[\u007f-\uffff]/g, escaped);
}
