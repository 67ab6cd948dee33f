import { lazy, type ReactElement } from "react";
import { SetupPage } from "../goose/local/setup-page.tsx";
import GooseRoutes from "../goose/routes.tsx";
import { useAnswer } from "../online/queries.ts";
import { OnlineOptions } from "./online-options.tsx";
import { OpenToPhones } from "./open-table.tsx";

const OnlinePage = lazy(() => import("./online-page.tsx"));

/** The goose game, with the server's tables. */
export default function TableRoutes(): ReactElement {
  return <GooseRoutes setup={<OnlineSetup />} table={<OnlinePage />} OpenToPhones={OpenToPhones} />;
}

/** With the server away, the published boards are simply missing. */
function OnlineSetup(): ReactElement {
  return <SetupPage published={useAnswer("GET /boards").data?.boards} OnlineOptions={OnlineOptions} />;
}
