import { Component, type ReactElement, type ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { useAppStrings } from "./strings.ts";

function Crashed({ error }: { readonly error: unknown }): ReactElement {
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

export class CrashGuard extends Component<{ readonly children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    return "error" in this.state ? <Crashed error={this.state.error} /> : this.props.children;
  }
}
