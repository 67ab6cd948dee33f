import type { QueryClient } from "@tanstack/react-query";
import type { Course, SetWork } from "../../../api/courses.ts";
import type { AnswerOf, ParamsOf, RouteName } from "../../../api/routes.ts";
import type { StrategyChange, StrategyWithSource } from "../../../api/strategies.ts";
import { type Call, type Caller, pathOf } from "../transport.ts";
import type { Item } from "./entries.ts";
import type { ServerCopy } from "./outbox.ts";

/** An account's way to the server, and what it has read there. */
export interface Reader {
  readonly call: Caller;
  readonly queries: QueryClient;
}

export function queryKeyOf<Name extends RouteName>(name: Name, request: Call<Name> = {}): unknown[] {
  return [pathOf(name, request), request.body, request.token];
}

export const textOf = ({ draft, source }: StrategyWithSource): string => draft ?? source;

/** Shows an answer to the pages, in place of any that is still on its way and may be older. */
function show<Name extends RouteName>(reader: Reader, name: Name, request: Call<Name>, answer: AnswerOf<Name>): void {
  const queryKey = queryKeyOf(name, request);
  void reader.queries.cancelQueries({ queryKey });
  reader.queries.setQueryData<unknown>(queryKey, answer);
}

export interface StrategyCopy extends ServerCopy {
  change(change: Omit<StrategyChange, "revision">): Promise<StrategyWithSource>;
}

export async function readStrategy(reader: Reader, id: number): Promise<StrategyCopy> {
  const params = { id };
  const stored = await reader.call("GET /strategies/:id", { params });
  show(reader, "GET /strategies/:id", { params }, stored);
  const change: StrategyCopy["change"] = async (body) => {
    const changed = await reader.call("PATCH /strategies/:id", {
      params,
      body: { ...body, revision: stored.revision },
    });
    show(reader, "GET /strategies/:id", { params }, changed);
    if (changed.hasDraft !== stored.hasDraft) {
      for (const name of ["GET /me", "GET /strategies"] as const)
        void reader.queries.invalidateQueries({ queryKey: queryKeyOf(name) });
    }
    return changed;
  };
  return { text: textOf(stored), change, replace: async ({ text }) => textOf(await change({ draft: text })) };
}

async function readLesson(reader: Reader, id: ParamsOf<"PUT /me/lessons/:id">["id"]): Promise<ServerCopy> {
  const { attempts } = await reader.call("GET /me/lessons");
  show(reader, "GET /me/lessons", {}, { attempts });
  const stored = attempts.find(({ lesson }) => lesson === id);
  const replaces = stored?.source ?? null;
  return {
    text: replaces,
    solved: stored?.solved,
    async replace({ text: source, solved: solves, solution }) {
      const solved = solves === true || stored?.solved === true;
      await reader.call("PUT /me/lessons/:id", { params: { id }, body: { source, solution, replaces } });
      const kept = {
        best: null,
        comment: null,
        ...stored,
        lesson: id,
        source,
        solved,
        updatedAt: new Date().toISOString(),
      };
      show(reader, "GET /me/lessons", {}, { attempts: [...attempts.filter((each) => each !== stored), kept] });
      return source;
    },
  };
}

/** A file that is not there has the empty text. */
async function readFile(reader: Reader, name: string): Promise<ServerCopy> {
  const showFile = (source: string): string => {
    const files = reader.queries.getQueryData<AnswerOf<"GET /me/files">>(queryKeyOf("GET /me/files"))?.files;
    if (!files) return source;
    const place = files.findIndex((file) => file.name === name);
    const changed = place < 0 ? [...files, { name, source }] : files.with(place, { name, source });
    show(reader, "GET /me/files", {}, { files: changed.filter((file) => file.source !== "") });
    return source;
  };
  const replaces = showFile((await reader.call("GET /me/files", { query: { name } })).files[0]?.source ?? "");
  return {
    text: replaces,
    async replace({ text: source }) {
      await reader.call("PUT /me/files/:name", { params: { name }, body: { source, replaces } });
      return showFile(source);
    },
  };
}

/** A line for each piece of work, with its date. */
export const printSetWork = (work: SetWork): string =>
  work.map(({ lesson, due }) => (due ? `${lesson} ${due}` : lesson)).join("\n");

export function parseSetWork(text: string): SetWork {
  const lines = text === "" ? [] : text.split("\n").map((line) => line.split(" "));
  return lines.map(([lesson = "", due = null]) => ({ lesson, due }));
}

async function readCourse(reader: Reader, id: number): Promise<ServerCopy> {
  const params = { id };
  const showCourse = (course: Course): string => {
    show(reader, "GET /classes/:id/course", { params }, course);
    return printSetWork(course.work);
  };
  const stored = await reader.call("GET /classes/:id/course", { params });
  return {
    text: showCourse(stored),
    replace: async ({ text }) =>
      showCourse(
        await reader.call("PUT /classes/:id/course", {
          params,
          body: { work: parseSetWork(text), revision: stored.revision },
        }),
      ),
  };
}

export function readItem(reader: Reader, item: Item): Promise<ServerCopy> {
  const [kind, id = ""] = item.split("/");
  if (kind === "course") return readCourse(reader, Number(id));
  if (kind === "file") return readFile(reader, id);
  return kind === "lesson" ? readLesson(reader, id) : readStrategy(reader, Number(id));
}
