import { useLayoutEffect } from "react";
import { useMediaQuery } from "../ui/page-hooks.ts";
import { defineStore, useStore } from "../ui/storage.ts";

const THEMES = ["system", "light", "dark"] as const;

const themeStore = defineStore<(typeof THEMES)[number]>({
  key: "theme",
  version: 1,
  initial: () => "system",
  read: (stored) => THEMES.find((theme) => theme === stored),
});

/** Follows the system until the user chooses otherwise, and again once they switch back. */
export function useTheme(): { isDark: boolean; toggle: () => void } {
  const [theme, setTheme] = useStore(themeStore);
  const systemIsDark = useMediaQuery("screen and (prefers-color-scheme: dark)");
  const isDark = theme === "system" ? systemIsDark : theme === "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);
  return { isDark, toggle: () => setTheme(isDark !== systemIsDark ? "system" : isDark ? "light" : "dark") };
}
