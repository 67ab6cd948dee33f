import type { FastifySchemaCompiler, FastifySerializerCompiler, FastifyServerOptions } from "fastify";
import { z } from "zod";
import { at, quote } from "../../base/errors.ts";
import { type Localized, localized } from "../../base/language.ts";
import { UNKNOWN_KEY, unknownWord } from "../../base/suggest.ts";
import { Refusal, refusalOfInput } from "../refusal.ts";

const DEEPEST_NESTING = 16;
/** NUL, which PostgreSQL cannot store, and half of a surrogate pair, which UTF-8 cannot spell. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

const compileValidator: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (data: unknown) => {
    const result = validate(schema, data ?? {});
    if (!(result instanceof Refusal)) return result;
    const notFound = { en: "there is nothing at this address", it: "a questo indirizzo non c'è nulla" };
    return { error: httpPart === "params" ? new Refusal(404, "not-found", notFound) : result };
  };

/** An answer holds only what its route declares. Parsing ensures that several times faster than zod's `encode`. */
const compileSerializer: FastifySerializerCompiler<z.ZodType> =
  ({ schema }) =>
  (answer: unknown) =>
    JSON.stringify(schema.parse(answer));

/** Given at the outset, so that Fastify never loads compilers of its own. Its types expect those, hence the cast. */
export const SCHEMA_CONTROLLER = {
  compilersFactory: { buildValidator: () => compileValidator, buildSerializer: () => compileSerializer },
} as unknown as NonNullable<FastifyServerOptions["schemaController"]>;

/** For what does not come through Fastify. */
export function requireValid<Value>(schema: z.ZodType<Value>, data: unknown, within: Path = []): Value {
  const result = validate(schema, data, within);
  if (result instanceof Refusal) throw result;
  return result.value;
}

type Path = readonly PropertyKey[];

function validate<Value>(schema: z.ZodType<Value>, data: unknown, within: Path = []): { value: Value } | Refusal {
  return firstFault(schema, data, within) ?? findUnstorable(data, [...within]) ?? parse(schema, data, within);
}

function parse<Value>(schema: z.ZodType<Value>, data: unknown, within: Path): { value: Value } | Refusal {
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return { value: result.data };
  // A misspelt key is also a missing one, and the spelling is the better clue.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? at(issues, 0);
  const path = [...within, ...issue.path];
  if (issue.code === "unrecognized_keys") return unknownKey(schema, { ...issue, path });
  if (issue.input !== undefined) return invalid(path, expectation(issue));
  const key = path.join(".");
  return new Refusal(
    400,
    "missing-key",
    { en: `the key "${key}" is missing`, it: `manca la chiave "${key}"` },
    { key },
  );
}

/** Zod describes every unknown key, and every fault of every item before a list's length. This stops at the first. */
function firstFault(schema: z.core.$ZodType, data: unknown, path: Path): Refusal | undefined {
  if (typeof data !== "object" || data === null) return undefined;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return firstFault(schema.unwrap(), data, path);
  if (schema instanceof z.ZodObject) {
    const isStrict = schema.def.catchall instanceof z.ZodNever && !Array.isArray(data);
    const stranger = isStrict ? Object.keys(data).find((key) => !Object.hasOwn(schema.shape, key)) : undefined;
    if (stranger !== undefined) return unknownKey(schema, { path: [...path], keys: [stranger] });
    for (const [key, part] of Object.entries(schema.shape)) {
      const found = firstFault(part, (data as Record<string, unknown>)[key], [...path, key]);
      if (found) return found;
    }
  }
  if (!(schema instanceof z.ZodArray && Array.isArray(data))) return undefined;
  const most = schema.def.checks?.find((check) => check instanceof z.core.$ZodCheckMaxLength)?._zod.def.maximum;
  if (most !== undefined && data.length > most) return invalid(path, moreItemsThan(most));
  for (const [index, item] of data.entries()) {
    const place = [...path, index];
    const found = firstFault(schema.element, item, place) ?? parse(schema.element as z.ZodType, item, place);
    if (found instanceof Refusal) return found;
  }
  return undefined;
}

/** One `path` serves the whole walk, which may pass a million values. */
function findUnstorable(value: unknown, path: PropertyKey[]): Refusal | undefined {
  if (typeof value === "string" && UNSTORABLE.test(value)) {
    return invalid(path, { en: "holds a character that is not text", it: "contiene un carattere che non è testo" });
  }
  if (typeof value !== "object" || value === null) return undefined;
  if (path.length >= DEEPEST_NESTING) {
    return invalid(path.slice(0, 1), { en: "is nested too deeply", it: "ha troppi livelli uno dentro l'altro" });
  }
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    path.push(key);
    const found = findUnstorable((value as Record<PropertyKey, unknown>)[key], path);
    if (found) return found;
    path.pop();
  }
  return undefined;
}

function unknownKey(
  schema: z.ZodType,
  { path, keys }: Pick<z.core.$ZodIssueUnrecognizedKeys, "path" | "keys">,
): Refusal {
  const key = [...path, at(keys, 0)].join(".").slice(0, 200);
  const known = path.length === 0 && schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  if (known.length > 0) return refusalOfInput(unknownWord("unknown-key", UNKNOWN_KEY, key, known), key);
  const text = localized((language) => `${UNKNOWN_KEY[language]} ${quote(key)}`);
  return new Refusal(400, "unknown-key", text, { key });
}

function invalid(path: Path, fault: Localized): Refusal {
  const key = path.join(".").slice(0, 200) || undefined;
  const text = {
    en: `${key ? quote(key) : "the body"} ${fault.en}`,
    it: `${key ? quote(key) : "il corpo della richiesta"} ${fault.it}`,
  };
  return new Refusal(400, "wrong-value", text, { key });
}

const TYPES: Readonly<Record<string, Localized>> = {
  string: { en: "a text", it: "un testo" },
  number: { en: "a number", it: "un numero" },
  int: { en: "a whole number", it: "un numero intero" },
  boolean: { en: "true or false", it: "true o false" },
  array: { en: "a list", it: "un elenco" },
  object: { en: "an object", it: "un oggetto" },
};

function expectation(issue: z.core.$ZodIssue): Localized {
  const type = issue.code === "invalid_type" ? TYPES[issue.expected] : undefined;
  if (type) return { en: `must be ${type.en}`, it: `deve essere ${type.it}` };
  if (issue.code === "invalid_value") {
    const choices = issue.values.join(", ");
    return { en: `must be one of ${choices}`, it: `deve essere uno tra ${choices}` };
  }
  if (issue.code === "too_small") {
    if (issue.origin === "string" || issue.origin === "array")
      return { en: "cannot be empty", it: "non può essere vuoto" };
    return { en: `must be at least ${issue.minimum}`, it: `deve essere almeno ${issue.minimum}` };
  }
  if (issue.code !== "too_big") return { en: "is not in a form that is accepted", it: "non ha una forma valida" };
  const most = issue.maximum;
  if (issue.origin === "string") return { en: `is longer than ${most} characters`, it: `supera i ${most} caratteri` };
  if (issue.origin === "array") return moreItemsThan(most);
  return { en: `must be at most ${most}`, it: `deve essere al massimo ${most}` };
}

function moreItemsThan(most: number | bigint): Localized {
  return { en: `has more than ${most} items`, it: `ha più di ${most} elementi` };
}
