import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { useMatch } from "react-router";
import { FIGHT_PATH } from "../../shared/work/paths.ts";
import { refreshAnswers, useAnswer } from "../online/queries.ts";
import { LineDown, Loaded } from "../online/states.tsx";
import { useTab } from "../online/this-tab.ts";
import { UnsentNews } from "../online/unsent.tsx";
import { useLive } from "../online/use-live.ts";
import { StrategiesContext } from "../tanks/strategies/strategies.ts";
import { ACCOUNT_STRATEGIES } from "../work/account-strategies.tsx";

export { SignOutButton } from "../online/sign-out.tsx";

const Offer = lazy(() => import("../work/offer.tsx"));
const PupilShell = lazy(() => import("../school/pupil/pupil-shell.tsx"));

/** Every pause in the typing is announced, to the device that types too. */
const REFRESH_MS = 2000;
let resting: { isOwed: boolean } | undefined;

/** At once, unless that was done a moment ago. */
function refreshSoon(): void {
  if (resting) {
    resting.isOwed = true;
    return;
  }
  const rest = { isOwed: false };
  resting = rest;
  void refreshAnswers();
  setTimeout(() => {
    resting = undefined;
    if (rest.isOwed) refreshSoon();
  }, REFRESH_MS);
}

/** Around every page while somebody is signed in: gives it the account's work in place of the browser's. */
export default function AccountShell({ children }: { readonly children: ReactNode }): ReactElement {
  const { isPupil } = useTab().user;
  const { isDown } = useLive("/me/live", ({ type }) => type === "heartbeat" || refreshSoon());
  const needsLine = useMatch(`${FIGHT_PATH}/*`) !== null;
  // Read ahead, so that the workshop opens even if the server has gone meanwhile.
  const usual = ACCOUNT_STRATEGIES.useList()?.usual;
  useAnswer("GET /strategies/:id", { params: { id: usual ?? 0 }, enabled: usual !== undefined });
  return (
    <StrategiesContext value={ACCOUNT_STRATEGIES}>
      <UnsentNews />
      <Loaded answer={useAnswer("GET /me/files")}>
        {() => (
          <>
            <Suspense>
              <Offer />
            </Suspense>
            {isPupil ? <PupilShell>{children}</PupilShell> : children}
          </>
        )}
      </Loaded>
      <LineDown isDown={isDown && needsLine} />
    </StrategiesContext>
  );
}
