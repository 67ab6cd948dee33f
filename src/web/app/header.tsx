import type { ReactElement } from "react";
import { Link, NavLink } from "react-router";
import { Button } from "../ui/button.tsx";
import { languageStore, useLanguage } from "../ui/strings.ts";
import logo from "./logo.svg";
import { useAppStrings } from "./strings.ts";
import { useTheme } from "./theme.ts";

/** Each language is offered in its own words, for whoever cannot read the current one. */
const OTHER_LANGUAGE = {
  en: { language: "it", name: "IT: Italiano" },
  it: { language: "en", name: "EN: English" },
} as const;

export function Header(): ReactElement {
  const t = useAppStrings();
  const other = OTHER_LANGUAGE[useLanguage()];
  const { isDark, toggle } = useTheme();
  return (
    <header className="masthead">
      <a className="skip-link button" href="#content">
        {t("skip")}
      </a>
      <Link className="brand" to="/" aria-label="Caselle">
        <img src={logo} alt="" width="30" height="30" />
        <span>Caselle</span>
      </Link>
      <nav aria-label={t("games")}>
        <NavLink to="/tanks">{t("tanks")}</NavLink>
        <NavLink to="/arena">{t("arena")}</NavLink>
        <NavLink to="/goose">{t("goose")}</NavLink>
      </nav>
      <Button look="quiet" lang={other.language} label={other.name} onClick={() => languageStore.set(other.language)}>
        {other.language.toUpperCase()}
      </Button>
      <Button look="quiet" icon={isDark ? "sun" : "moon"} label={t(isDark ? "toLight" : "toDark")} onClick={toggle} />
    </header>
  );
}
