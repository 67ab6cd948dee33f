import type { ReactElement } from "react";
import { Link, NavLink } from "react-router";
import { WORK_PATH } from "../../shared/work/paths.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { languageStore, useLanguage } from "../ui/strings.ts";
import logo from "./logo.svg";
import { useAppStrings } from "./strings.ts";
import { useTheme } from "./theme.ts";

/** Each language is offered in its own words, for whoever cannot read the current one. */
const OTHER_LANGUAGE = {
  en: { language: "it", name: "IT: Italiano" },
  it: { language: "en", name: "EN: English" },
} as const;

export function Header({ hasServer }: { readonly hasServer: boolean }): ReactElement {
  const t = useAppStrings();
  const other = OTHER_LANGUAGE[useLanguage()];
  const { isDark, toggle } = useTheme();
  return (
    <header className="masthead">
      {/* Not a link: in the take-home copy, `#content` would replace the page's address. */}
      <button type="button" className="skip-link button" onClick={() => document.getElementById("content")?.focus()}>
        {t("skip")}
      </button>
      <Link className="brand" to="/" aria-label="Caselle">
        <img src={logo} alt="" width="30" height="30" />
        <span>Caselle</span>
      </Link>
      <nav aria-label={t("games")}>
        <NavLink to="/tanks">{t("tanks")}</NavLink>
        {hasServer && <NavLink to="/arena">{t("arena")}</NavLink>}
        <NavLink to="/goose">{t("goose")}</NavLink>
      </nav>
      <NavLink className="button quiet masthead-work" to={WORK_PATH} title={t("work")}>
        <Icon name="folder" />
        <span>{t("work")}</span>
      </NavLink>
      <Button look="quiet" lang={other.language} label={other.name} onClick={() => languageStore.set(other.language)}>
        {other.language.toUpperCase()}
      </Button>
      <Button look="quiet" icon={isDark ? "sun" : "moon"} label={t(isDark ? "toLight" : "toDark")} onClick={toggle} />
    </header>
  );
}
