import type { ReactElement, ReactNode } from "react";
import { sentenceOf } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { Notice } from "../ui/notice.tsx";
import type { ApiError } from "./client.ts";
import { useOnlineStrings } from "./strings.ts";

export { Refusal, sentenceOf } from "../ui/action.tsx";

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
