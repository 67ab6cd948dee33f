import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { Button, type ButtonProps, classes } from "./button.tsx";
import { useCommonStrings } from "./common-strings.ts";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

const AFTERMATH_MS = 3000;
const CONTROLS = "button, a[href], input:not([hidden]), select, textarea";

/** No further than `main`: while a page is loading, the nearest control beyond it is the link that skips to it. */
function withAncestors(element: Element | null): Element[] {
  return element ? [element, ...withAncestors(element.matches("main") ? null : element.parentElement)] : [];
}

/** If nothing has the focus, gives it to the control nearest to where it was, or to `main` if the page has changed. */
function rescueFocus(wayBack: readonly Element[]): void {
  if (document.activeElement !== document.body) return;
  const controls = wayBack
    .filter((element) => element.isConnected)
    .map((element) => (element.matches(`${CONTROLS}, main`) ? element : element.querySelector(CONTROLS)));
  controls.find((control) => control instanceof HTMLElement)?.focus({ preventScroll: true });
}

/** Open for as long as it is rendered. It focuses its `data-autofocus` element, and gives the focus back after. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactElement {
  const t = useCommonStrings();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const wayBack = withAncestors(document.activeElement);
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      dialog?.close();
      // The dialog's work may remove the button that opened it, at once or when the server has answered.
      const watcher = new MutationObserver(() => rescueFocus(wayBack));
      watcher.observe(document.body, { childList: true, subtree: true });
      setTimeout(() => watcher.disconnect(), AFTERMATH_MS);
    };
  }, []);
  return (
    <dialog
      ref={ref}
      className={classes("dialog", wide && "wide")}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker inside the dialog sends its own "cancel".
        if (event.target === ref.current) onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon="close" label={t("close")} onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly action: string;
  /** The way out, where "Cancel" could be taken for the action. */
  readonly wayOut?: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Confirm({ title, action, wayOut, onConfirm, onClose, children }: ConfirmProps): ReactElement {
  const t = useCommonStrings();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="row">
        <Button
          look="primary"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
        <Button data-autofocus onClick={onClose}>
          {wayOut ?? t("cancel")}
        </Button>
      </div>
    </Dialog>
  );
}

interface ConfirmButtonProps extends ButtonProps, Pick<ConfirmProps, "action" | "wayOut" | "onConfirm"> {
  readonly question: string;
  readonly warning: string;
}

/** A button that asks first. */
export function ConfirmButton(props: ConfirmButtonProps): ReactElement {
  const { question, warning, action, wayOut, onConfirm, ...button } = props;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm title={question} {...{ action, wayOut, onConfirm }} onClose={() => setAsking(false)}>
          {warning}
        </Confirm>
      )}
    </>
  );
}
