import { serveJobs } from "../../workers/serve-jobs.ts";
import { type LineReply, type LineRequest, OddsLine } from "./odds-line.ts";

const line = new OddsLine();

serveJobs<LineRequest, LineReply>((request) => line.extend(request));
