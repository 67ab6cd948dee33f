import type { ReactElement, ReactNode } from "react";
import { useLayoutEffect } from "react";
import { Link, NavLink, useLocation } from "react-router";
import { FIGHT_PATH, LEAGUE_PATH, WORK_PATH } from "../../shared/work/paths.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { useMediaQuery } from "../ui/page-hooks.ts";
import { defineStore, useStore } from "../ui/storage.ts";
import { languageStore, useLanguage } from "../ui/strings.ts";
import { savingStore } from "../work/saving-store.ts";
import logo from "./logo.svg";
import { useAppStrings } from "./strings.ts";

/** Each language is offered in its own words, for whoever cannot read the current one. */
const OTHER_LANGUAGE = {
  en: { language: "it", name: "IT: Italiano" },
  it: { language: "en", name: "EN: English" },
} as const;

/** TankWar's tabs, each with the addresses that lie under it. */
const TABS = [
  { tab: "workshop", to: "/tanks/workshop", under: /^\/tanks\/(workshop|reference|shared)/ },
  { tab: "lessons", to: "/tanks/lessons", under: /^\/tanks\/lessons/ },
  { tab: "fight", to: FIGHT_PATH, under: /^\/(tournament|arena(?!\/(account|classes|admin)))/ },
  { tab: "league", to: LEAGUE_PATH, under: /^\/league/ },
] as const;

const THEMES = ["system", "light", "dark"] as const;

const themeStore = defineStore<(typeof THEMES)[number]>({
  key: "theme",
  version: 1,
  initial: () => "system",
  read: (stored) => THEMES.find((theme) => theme === stored),
});

/** Follows the system until the user chooses otherwise, and again once they switch back. */
function useTheme(): { isDark: boolean; toggle: () => void } {
  const [theme, setTheme] = useStore(themeStore);
  const systemIsDark = useMediaQuery("screen and (prefers-color-scheme: dark)");
  const isDark = theme === "system" ? systemIsDark : theme === "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);
  return { isDark, toggle: () => setTheme(isDark !== systemIsDark ? "system" : isDark ? "light" : "dark") };
}

interface HeaderProps {
  readonly menu: ReactNode;
  readonly unseen: number | undefined;
}

export function Header({ menu, unseen = 0 }: HeaderProps): ReactElement {
  const t = useAppStrings();
  const { pathname } = useLocation();
  const current = TABS.find(({ under }) => under.test(pathname))?.tab;
  const other = OTHER_LANGUAGE[useLanguage()];
  const [{ owner }] = useStore(savingStore);
  const { isDark, toggle } = useTheme();
  return (
    <>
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
          <Link className="masthead-link" aria-current={current && "true"} to="/tanks/workshop">
            {t("tanks")}
          </Link>
          <NavLink className="masthead-link" to="/goose">
            {t("goose")}
          </NavLink>
        </nav>
        {menu ?? (
          <Link className="button quiet masthead-account" to={WORK_PATH}>
            <Icon name="folder" />
            <bdi>{owner ? t("workOf", { owner }) : t("work")}</bdi>
          </Link>
        )}
        <Button look="quiet" lang={other.language} label={other.name} onClick={() => languageStore.set(other.language)}>
          {other.language.toUpperCase()}
        </Button>
        <Button look="quiet" icon={isDark ? "sun" : "moon"} label={t(isDark ? "toLight" : "toDark")} onClick={toggle} />
      </header>
      {current && (
        <nav className="tabs" aria-label={t("tanks")}>
          {TABS.filter(({ tab }) => menu !== undefined || tab !== "league").map(({ tab, to }) => (
            <Link key={tab} to={to} aria-current={tab === current ? "page" : undefined}>
              {t(tab)}
              {tab === "fight" && unseen > 0 && (
                <span className="tab-count">
                  {unseen} <span className="visually-hidden">{t("unseen")}</span>
                </span>
              )}
            </Link>
          ))}
        </nav>
      )}
    </>
  );
}
