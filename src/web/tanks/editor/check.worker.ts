import { checkStrategy, type Problem } from "../../../tanks/check/check.ts";
import { serveJobs } from "../../workers/serve-jobs.ts";

serveJobs<string, Problem[]>(function* (rules) {
  yield checkStrategy(rules);
});
