import "./unsent.css";
import { type ReactElement, type ReactNode, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { downloadText } from "../ui/files.tsx";
import { Notice } from "../ui/notice.tsx";
import { useCopyAside } from "./copy-aside.ts";
import { useAction } from "./queries.ts";
import type { Trouble } from "./session/outbox.ts";
import type { Entry, Item } from "./session/slots.ts";
import { Refusal, sentenceOf } from "./states.tsx";
import { useOutbox } from "./this-tab.ts";
import { useUnsentStrings } from "./unsent-strings.ts";

const pathOfItem = (item: Item): string =>
  item.replace("strategy/", "/arena/garage/").replace("lesson/", "/tanks/lessons/");

/** Beside an editor: why its text is not on the server, if trying has failed, and what can be done. */
export function ItemTrouble({ item }: { readonly item: Item }): ReactElement | undefined {
  const outbox = useOutbox();
  const entry = outbox.shown(item);
  const trouble = entry && outbox.troubleOf(entry);
  return entry && trouble && <Choices entry={entry} trouble={trouble} />;
}

function Choices({ entry, trouble }: { readonly entry: Entry; readonly trouble: Trouble }): ReactElement {
  const t = useUnsentStrings();
  const outbox = useOutbox();
  const action = useAction();
  const navigate = useNavigate();
  const { name, text } = entry;
  const copyAside = useCopyAside(name);
  const discard = (): Promise<void> => outbox.discard(entry);
  const keepCopy = async (): Promise<void> => {
    const id = await copyAside(text);
    await discard();
    if (trouble.kind === "deleted") await navigate(`/arena/garage/${id}`);
  };
  const choice = (label: Parameters<typeof t>[0], choose: () => Promise<unknown>): ReactElement => (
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
              <Text>{trouble.theirs}</Text>
            </details>
          )}
          <div className="row">
            {trouble.kind !== "refused" && choice(trouble.kind === "conflict" ? "keepBoth" : "keepCopy", keepCopy)}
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
        return (
          <section key={entry.id} className="stack">
            <div className="row spread">
              <h3>{entry.name}</h3>
              <Button size="compact" icon="download" onClick={() => downloadText(`${entry.name}.tank`, entry.text)}>
                {t("download")}
              </Button>
            </div>
            <Text>{entry.text}</Text>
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
  const { pathname } = useLocation();
  const [isOpen, setOpen] = useState(false);
  const isHere = ({ id, item }: Entry): boolean => pathOfItem(item) === pathname && outbox.shown(item)?.id === id;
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
