import type { ReactElement } from "react";
import { Button } from "../ui/button.tsx";
import { submitting, TextInput } from "../ui/inputs.tsx";
import { useOnlineTableStrings } from "./strings.ts";
import type { Joining } from "./use-joining.ts";

interface NameFormProps {
  readonly label: string;
  readonly joining: Joining;
  readonly autoFocus?: boolean;
  readonly onJoined: () => unknown;
}

export function NameForm({ label, joining, autoFocus, onJoined }: NameFormProps): ReactElement {
  const t = useOnlineTableStrings();
  const { isNewcomer } = joining;
  return (
    <form className="goose-entry" onSubmit={submitting(() => joining.join(onJoined))}>
      <TextInput
        label={label}
        autoFocus={autoFocus}
        data-autofocus={autoFocus || undefined}
        dir="auto"
        autoComplete="off"
        enterKeyHint="go"
        value={joining.name}
        problem={joining.problem}
        onChange={joining.type}
      />
      <Button type="submit" look={isNewcomer ? "primary" : "plain"} disabled={joining.isBusy}>
        {t(isNewcomer ? "join" : "add")}
      </Button>
    </form>
  );
}
