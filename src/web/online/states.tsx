import type { ReactElement, ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { Notice } from "../ui/notice.tsx";
import type { ApiError } from "./client.ts";
import type { Action } from "./queries.ts";
import { useOnlineStrings } from "./strings.ts";

/** The server's causes are written to follow a colon; on a page they stand alone. */
export function sentenceOf({ message }: ApiError): string {
  return message.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");
}

/** An answer that may be on its way, or refused. */
export interface Reading<Data> {
  readonly data: Data | undefined;
  readonly error?: ApiError | null;
  readonly refetch?: () => unknown;
}

interface LoadedProps<Data> {
  readonly answer: Reading<Data>;
  readonly children: (data: Data) => ReactNode;
}

/** Shows an answer once it is there. A lost connection leaves the last one on show. */
export function Loaded<Data>({ answer: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  const t = useOnlineStrings();
  const loading = useCommonStrings()("loading");
  const isRefused = error && error.problem.status >= 400 && error.problem.status < 429;
  if (data !== undefined && !isRefused) return children(data);
  if (!error) return <p className="loading soft">{loading}</p>;
  return (
    <Notice tone="error">
      <div className="row spread">
        {sentenceOf(error)}
        {!isRefused && (
          <Button size="compact" onClick={() => void refetch?.()}>
            {t("retry")}
          </Button>
        )}
      </div>
    </Notice>
  );
}

export function Refusal({ action }: { readonly action: Action }): ReactElement | null {
  if (!action.error) return null;
  return (
    <Notice tone="error" onClose={action.dismiss}>
      {sentenceOf(action.error)}
    </Notice>
  );
}

export function LineDown({ isDown }: { readonly isDown: boolean }): ReactElement {
  const t = useOnlineStrings();
  return (
    <div role="status" className="line-down">
      {isDown && <Notice tone="warning">{t("lineDown")}</Notice>}
    </div>
  );
}

interface PagerProps {
  readonly offset: number;
  readonly limit: number;
  readonly total: number;
  readonly onChange: (offset: number) => void;
}

export function Pager({ offset, limit, total, onChange }: PagerProps): ReactElement | null {
  const t = useOnlineStrings();
  if (offset === 0 && total <= limit) return null;
  return (
    <nav className="row spread" aria-label={t("pages")}>
      <Button
        icon="previous"
        label={t("previousPage")}
        disabled={offset === 0}
        onClick={() => onChange(Math.max(0, offset - limit))}
      />
      <span className="figures">{t("range", { from: offset + 1, to: Math.min(offset + limit, total), total })}</span>
      <Button
        icon="next"
        label={t("nextPage")}
        disabled={offset + limit >= total}
        onClick={() => onChange(offset + limit)}
      />
    </nav>
  );
}
