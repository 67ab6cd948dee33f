import type { Field } from "../../../tanks/arena/field.ts";
import { comparing, type VersionComparison } from "../../../tanks/duel/compare.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { pausing } from "./pausing.ts";

export interface CompareRequest {
  readonly old: string;
  readonly new: string;
  readonly field: Field;
  readonly level: number;
}

export function* compare(request: CompareRequest): Generator<VersionComparison | undefined> {
  const { field, level } = request;
  yield yield* pausing(
    comparing(parseStrategy(request.old), parseStrategy(request.new), { field, levels: [level, level] }),
  );
}
