import { comparing, type VersionComparison } from "../../../tanks/compare.ts";
import type { Field } from "../../../tanks/field.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { pausing } from "../../workers/pausing.ts";
import { serveJobs } from "../../workers/serve-jobs.ts";

export interface CompareRequest {
  readonly old: string;
  readonly new: string;
  readonly field: Field;
  readonly level: number;
}

serveJobs<CompareRequest, VersionComparison>(function* (request) {
  const { field, level } = request;
  yield yield* pausing(
    comparing(parseStrategy(request.old), parseStrategy(request.new), { field, levels: [level, level] }),
  );
});
