import type { AnswerOf } from "../../api/routes.ts";
import { type Owner, setOwner } from "../ui/owner.ts";
import { FILE_ITEM } from "./session/entries.ts";
import { queryKeyOf } from "./session/server-copies.ts";
import { NOBODY, type Session } from "./session/session.ts";
import { keepTyping, thisTab } from "./this-tab.ts";

/** From now on, the stores of fields, boards and the like are those of whoever is signed in. */
export function followOwner(): void {
  let followed: Session | undefined;
  const follow = (): void => {
    const { session } = thisTab;
    if (session === followed) return;
    followed = session;
    const owner = session.account === NOBODY ? undefined : ownerOf(session);
    setOwner(owner);
    if (!owner) return;
    const tell = (): void => void (session === followed && setOwner(owner));
    session.outbox.subscribe(tell);
    session.queries.getQueryCache().subscribe(({ type }) => type === "updated" && tell());
  };
  follow();
  thisTab.subscribe(follow);
}

/** Its files are the server's, with what this tab has not yet sent over them. */
function ownerOf({ account, outbox, queries }: Session): Owner {
  const stored = (): AnswerOf<"GET /me/files"> | undefined => queries.getQueryData(queryKeyOf("GET /me/files"));
  let last: { answer: unknown; changes: number; files: Map<string, string> } | undefined;
  return {
    id: account,
    files() {
      const [answer, changes] = [stored(), outbox.changes()];
      if (last && last.answer === answer && last.changes === changes) return last.files;
      const files = new Map(answer?.files.map(({ name, source }) => [name, source]));
      for (const { item, text } of outbox.allShown().filter(({ item }) => item.startsWith(FILE_ITEM))) {
        if (text === "") files.delete(item.slice(FILE_ITEM.length));
        else files.set(item.slice(FILE_ITEM.length), text);
      }
      last = { answer, changes, files };
      return files;
    },
    keepFile(name, title, text) {
      const base = stored()?.files.find((file) => file.name === name)?.source ?? "";
      keepTyping(outbox, { item: `${FILE_ITEM}${name}`, name: title || name, text }, base);
    },
  };
}
