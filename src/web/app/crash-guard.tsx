import { Component, type ComponentType, type ReactElement, type ReactNode } from "react";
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

interface GuardState {
  readonly page?: string;
  readonly crash?: CrashProps | undefined;
}

export class CrashGuard extends Component<GuardProps, GuardState> {
  override state: GuardState = { page: this.props.page };

  static getDerivedStateFromError(error: unknown): GuardState {
    return { crash: { error } };
  }

  static getDerivedStateFromProps({ page }: GuardProps, state: GuardState): GuardState | null {
    return page === state.page ? null : { page, crash: undefined };
  }

  override render(): ReactNode {
    const { Crash, children } = this.props;
    return this.state.crash ? <Crash {...this.state.crash} /> : children;
  }
}
