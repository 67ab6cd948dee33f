import "./unsent.css";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { MAX_STRATEGY_NAME_LENGTH } from "../../api/limits.ts";
import { at } from "../../base/errors.ts";
import { workshopPath } from "../../shared/work/paths.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { downloadText } from "../ui/download.ts";
import { Notice } from "../ui/notice.tsx";
import { parseVersioned } from "../ui/owner.ts";
import type { Caller } from "./client.ts";
import { useAction, type Work } from "./queries.ts";
import { type Entry, FILE_ITEM, type Item } from "./session/entries.ts";
import type { Trouble } from "./session/outbox.ts";
import { Refusal, sentenceOf } from "./states.tsx";
import { keepTyping, useOutbox } from "./this-tab.ts";
import { useUnsentStrings } from "./unsent-strings.ts";

/** The items whose editors are on show, and tell of their trouble themselves. */
const onShow = new Set<Item>();

/** Keeps a text as a strategy of its own, named after where it came from. Resolves to its id. */
export function useCopyAside(name: string): (call: Caller, source: string) => Promise<number> {
  const copyName = useUnsentStrings()("copyName", { name: name.slice(0, MAX_STRATEGY_NAME_LENGTH - 10) });
  return async (call, source) =>
    at((await call("POST /strategies/import", { body: { strategies: [{ name: copyName, source }] } })).ids, 0);
}

/** An item's text as its owner knows it, and the ending of a file that holds such a text. */
function readable(item: Item, text: string): { text: string; ending: string } {
  const kind = /^file\/(\w+)-/.exec(item)?.[1];
  if (text !== "" && kind === "lesson")
    return { text: parseVersioned<{ source: string }>(text).source, ending: "tank" };
  if (text !== "" && kind === "board") {
    return { text: JSON.stringify(parseVersioned<{ board: object }>(text).board, undefined, 2), ending: "json" };
  }
  if (item.startsWith("course/")) return { text, ending: "txt" };
  return { text, ending: kind === "field" ? "field" : kind ? "json" : "tank" };
}

/** Beside an editor: why its text is not on the server, if trying has failed, and what can be done. */
export function ItemTrouble({ item }: { readonly item: Item }): ReactElement | undefined {
  const outbox = useOutbox();
  useEffect(() => {
    onShow.add(item);
    outbox.notify();
    return () => {
      onShow.delete(item);
      outbox.notify();
    };
  }, [item, outbox]);
  const entry = outbox.shown(item);
  const trouble = entry && outbox.troubleOf(entry);
  return entry && trouble && <Choices entry={entry} trouble={trouble} />;
}

function Choices({ entry, trouble }: { readonly entry: Entry; readonly trouble: Trouble }): ReactElement {
  const t = useUnsentStrings();
  const outbox = useOutbox();
  const action = useAction();
  const navigate = useNavigate();
  const { item, name, text } = entry;
  const { text: plain, ending } = readable(item, text);
  const isBoard = item.startsWith(`${FILE_ITEM}board-`);
  const canCopy = trouble.kind !== "refused" && text !== "" && (isBoard || ending === "tank");
  const copyAside = useCopyAside(name);
  const discard = (): Promise<void> => outbox.discard(entry);
  const keepCopy = async (call: Caller): Promise<void> => {
    if (isBoard) keepTyping(outbox, { item: `${FILE_ITEM}board-${Date.now()}`, name, text }, "");
    const id = isBoard ? undefined : await copyAside(call, plain);
    await discard();
    if (id && trouble.kind === "deleted") await navigate(workshopPath(id));
  };
  const choice = (label: Parameters<typeof t>[0], choose: Work): ReactElement => (
    <Button size="compact" disabled={action.busy} onClick={() => action.run(choose)}>
      {t(label)}
    </Button>
  );
  if (trouble.kind === "waiting") return <Notice tone="error">{t(outbox.isFragile ? "fragile" : "waiting")}</Notice>;
  return (
    <>
      <Notice tone="error">
        <div className="stack unsent">
          <p>
            {t(trouble.kind, { name })} {trouble.kind === "refused" && sentenceOf(trouble.error)}
          </p>
          {trouble.kind === "conflict" && (
            <details>
              <summary>{t("otherText")}</summary>
              <Text>{readable(item, trouble.theirs ?? "").text}</Text>
            </details>
          )}
          <div className="row">
            {canCopy && choice(trouble.kind === "conflict" ? "keepBoth" : "keepCopy", keepCopy)}
            {trouble.kind === "conflict" && choice("keepMine", () => outbox.insist(entry))}
            {choice(trouble.kind === "conflict" ? "takeTheirs" : "discard", discard)}
          </div>
        </div>
      </Notice>
      <Refusal action={action} />
    </>
  );
}

function Text({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <pre className="unsent-text" tabIndex={0}>
      {children}
    </pre>
  );
}

interface UnsentDialogProps {
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** Every text that the server lacks, from every tab. */
export function UnsentDialog({ onClose, children }: UnsentDialogProps): ReactElement {
  const t = useUnsentStrings();
  const outbox = useOutbox();
  return (
    <Dialog title={t("unsentTitle")} onClose={onClose}>
      {outbox.entries().map((entry) => {
        const trouble = outbox.troubleOf(entry);
        const { text, ending } = readable(entry.item, entry.text);
        return (
          <section key={entry.id} className="stack">
            <div className="row spread">
              <h3>{entry.name}</h3>
              <Button size="compact" icon="download" onClick={() => downloadText(`${entry.name}.${ending}`, text)}>
                {t("download")}
              </Button>
            </div>
            <Text>{text}</Text>
            {trouble && <Choices entry={entry} trouble={trouble} />}
          </section>
        );
      })}
      {children}
    </Dialog>
  );
}

/** Above every page: trouble with a text that no editor on this page shows. */
export function UnsentNews(): ReactElement | undefined {
  const t = useUnsentStrings();
  const outbox = useOutbox();
  const [isOpen, setOpen] = useState(false);
  const isHere = ({ id, item }: Entry): boolean => onShow.has(item) && outbox.shown(item)?.id === id;
  const troubled = outbox.entries().filter((entry) => outbox.troubleOf(entry) && !isHere(entry));
  const stuck = troubled.find((entry) => outbox.troubleOf(entry)?.kind !== "waiting");
  if (isOpen && !stuck) setOpen(false);
  if (troubled.length === 0) return undefined;
  return (
    <div className="unsent-news" role="status">
      <Notice tone="warning">
        <div className="row spread">
          {stuck ? t("stuck", { name: stuck.name }) : t(outbox.isFragile ? "fragile" : "waiting")}
          {stuck && (
            <Button size="compact" onClick={() => setOpen(true)}>
              {t("review")}
            </Button>
          )}
        </div>
      </Notice>
      {isOpen && <UnsentDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
