import { type ReactElement, useState } from "react";
import { SESSION_ENDS } from "../../api/session-ends.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { useLanguage } from "../ui/strings.ts";
import { useOutbox, useTab } from "./this-tab.ts";
import { UnsentDialog } from "./unsent.tsx";
import { useUnsentStrings } from "./unsent-strings.ts";

/** A line that hangs must not keep somebody who is leaving from being asked. */
const PATIENCE_MS = 4000;

/** Sends what is unsent first, and asks if that cannot be done. */
export function SignOutButton({ size }: Pick<ButtonProps, "size">): ReactElement {
  const t = useUnsentStrings();
  const tab = useTab();
  const isStuck = useOutbox().entries().length > 0;
  const [step, setStep] = useState<"busy" | "asking">();
  const signOut = (): Promise<void> => {
    setStep("busy");
    return tab.signOut();
  };
  const sendAndSignOut = async (): Promise<void> => {
    setStep("busy");
    await Promise.race([tab.sendAll(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (tab.session.outbox.entries().length > 0) setStep("asking");
    else await signOut();
  };
  return (
    <>
      <Button size={size} disabled={step === "busy"} onClick={sendAndSignOut}>
        {t("signOut")}
      </Button>
      {step === "asking" && (
        <UnsentDialog onClose={() => setStep(undefined)}>
          <p>{t(isStuck ? "signOutHelp" : "allSent")}</p>
          <div className="row">
            <Button look="primary" data-autofocus onClick={() => setStep(undefined)}>
              {t("stay")}
            </Button>
            <Button onClick={signOut}>{t(isStuck ? "signOutAnyway" : "signOut")}</Button>
          </div>
        </UnsentDialog>
      )}
    </>
  );
}

/** Above a form for signing in: why the last person is gone. */
export function Farewell(): ReactElement | null {
  const t = useUnsentStrings();
  const language = useLanguage();
  const { user, hasLostAccount } = useTab();
  const { ended, cause = "expired" } = user;
  if (!ended || !(hasLostAccount || ended === "lost")) return null;
  return (
    <Notice tone={ended === "left" ? "success" : "warning"}>
      {t(ended, { cause: SESSION_ENDS[cause][language] })}
    </Notice>
  );
}
