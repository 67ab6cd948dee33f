import "./join-form.css";
import { type ReactElement, useState } from "react";
import { tidyCode } from "../../../api/codes.ts";
import { Button } from "../../ui/button.tsx";
import { CodeInput } from "../../ui/inputs.tsx";

const LONGEST_CODE = 20;

/** Only letters and digits, which are safe in an address. Never empty, so that the server can say what is wrong. */
export function bareCode(typed: string): string {
  return tidyCode(typed).slice(0, LONGEST_CODE) || "-";
}

interface JoinFormProps {
  readonly label: string;
  readonly submitLabel: string;
  readonly onJoin: (code: string) => void;
}

/** Takes the code of a lobby or a tournament. */
export function JoinForm({ label, submitLabel, onJoin }: JoinFormProps): ReactElement {
  const [typed, setTyped] = useState("");
  return (
    <form className="arena-inline" action={() => onJoin(bareCode(typed))}>
      <CodeInput
        label={label}
        className="join-code"
        required
        maxLength={LONGEST_CODE}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" look="primary">
        {submitLabel}
      </Button>
    </form>
  );
}
