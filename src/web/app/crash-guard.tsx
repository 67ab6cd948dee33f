import type { ComponentType, ReactElement, ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Button } from "../ui/button.tsx";
import { useAppStrings } from "./strings.ts";

export interface CrashProps {
  readonly error: unknown;
}

export function Crashed({ error }: CrashProps): ReactElement {
  const t = useAppStrings();
  return (
    <div className="page stack dead-end" role="alert">
      <h1>{t("crashed")}</h1>
      <p>{t("crashedHelp")}</p>
      <code className="soft">{String(error)}</code>
      <Button look="primary" onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </div>
  );
}

interface GuardProps {
  /** A crash is over once this changes. */
  readonly page: string;
  readonly Crash: ComponentType<CrashProps>;
  readonly children: ReactNode;
}

export function CrashGuard({ page, Crash, children }: GuardProps): ReactElement {
  return (
    <ErrorBoundary fallbackRender={({ error }) => <Crash error={error} />} resetKeys={[page]}>
      {children}
    </ErrorBoundary>
  );
}
