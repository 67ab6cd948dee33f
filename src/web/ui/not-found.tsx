import type { ReactElement } from "react";
import { Link } from "react-router";
import { useCommonStrings } from "./common-strings.ts";
import { usePageTitle } from "./page-hooks.ts";

export function NotFound(): ReactElement {
  const t = useCommonStrings();
  usePageTitle(t("notFound"));
  return (
    <div className="page stack dead-end">
      <h1>{t("notFound")}</h1>
      <p>{t("notFoundHelp")}</p>
      <Link className="button primary" to="/">
        {t("home")}
      </Link>
    </div>
  );
}
