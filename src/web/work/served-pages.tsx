import type { ReactElement } from "react";
import { NOBODY } from "../online/session/session.ts";
import { useTab } from "../online/this-tab.ts";
import { PLAYER_KEEPER, PUPIL_KEEPER } from "./account-keepers.ts";
import { BROWSER_KEEPER } from "./browser-keeper.ts";
import { SharedPage } from "./shared-page.tsx";
import { WorkPage } from "./work-page.tsx";

/** The pages that carry work, for whoever sits at the browser. */
export default function ServedWork({ page }: { readonly page: "work" | "shared" }): ReactElement {
  const { account, isPupil } = useTab().seat;
  const keeper = account === NOBODY ? BROWSER_KEEPER : isPupil ? PUPIL_KEEPER : PLAYER_KEEPER;
  return page === "work" ? <WorkPage keeper={keeper} hasServer /> : <SharedPage keeper={keeper} />;
}
