import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import { tidyCode } from "../../api/codes.ts";
import { CODE_LENGTH, MAX_TABLE_THROWS } from "../../api/limits.ts";
import { useAction } from "../online/queries.ts";
import { sentenceOf } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { CodeInput, submitting } from "../ui/inputs.tsx";
import { pathOfTable } from "./keys.ts";
import { useOnlineTableStrings } from "./strings.ts";

/** It asks the server first, so that a mistyped code can be mended where it stands. */
export function CodeForm(): ReactElement {
  const t = useOnlineTableStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState(false);
  const code = tidyCode(typed);
  const isWhole = code.length === CODE_LENGTH;
  const enter = (): void => {
    setTried(true);
    if (!isWhole) return;
    void action.run(async (call) =>
      navigate(
        pathOfTable((await call("GET /tables/:code", { params: { code }, query: { since: MAX_TABLE_THROWS } })).code),
      ),
    );
  };
  const refusal = action.error && sentenceOf(action.error);
  return (
    <form className="goose-entry goose-code-form" onSubmit={submitting(enter)}>
      <CodeInput
        label={t("tableCode")}
        data-autofocus
        enterKeyHint="go"
        value={typed}
        problem={tried && !isWhole ? t("codeLength", { length: CODE_LENGTH }) : refusal}
        onChange={(text) => {
          setTyped(text);
          setTried(false);
          action.dismiss();
        }}
      />
      <Button type="submit" look="primary" disabled={action.busy}>
        {t("enter")}
      </Button>
    </form>
  );
}
