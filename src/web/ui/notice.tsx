import type { ReactElement, ReactNode, Ref } from "react";
import { Button } from "./button.tsx";
import { useCommonStrings } from "./common-strings.ts";
import { Icon } from "./icon.tsx";

const ICONS = { info: "info", success: "check", warning: "warning", error: "warning" } as const;

interface NoticeProps {
  readonly tone?: keyof typeof ICONS;
  readonly onClose?: () => void;
  readonly ref?: Ref<HTMLDivElement>;
  readonly children: ReactNode;
}

export function Notice({ tone = "info", onClose, ref, children }: NoticeProps): ReactElement {
  const t = useCommonStrings();
  return (
    <div ref={ref} className={`notice ${tone}`} role={tone === "error" ? "alert" : undefined}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
      {onClose && <Button look="quiet" size="compact" icon="close" label={t("close")} onClick={onClose} />}
    </div>
  );
}

/** Read aloud by screen readers whenever it changes; not shown. */
export function Narration({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div className="visually-hidden" role="status">
      {children}
    </div>
  );
}
