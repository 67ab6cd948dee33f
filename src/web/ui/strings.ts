import i18next from "i18next";
import { useSyncExternalStore } from "react";
import { LANGUAGES, type Language, type Localized, localized, preferredLanguage } from "../../base/language.ts";
import { defineStore } from "./storage.ts";

export const languageStore = defineStore<Language>({
  key: "language",
  version: 1,
  initial: () => preferredLanguage(navigator.languages),
  read: (stored) => LANGUAGES.find((language) => language === stored),
});

// React escapes what it shows, so i18next must not do it a second time.
void i18next.init({
  lng: "en",
  resources: {},
  initAsync: false,
  keySeparator: false,
  interpolation: { escapeValue: false },
});
document.documentElement.lang = languageStore.get();
languageStore.subscribe(() => {
  document.documentElement.lang = languageStore.get();
});

type WithoutPlural<Key> = Key extends `${infer Stem}_${"one" | "other"}` ? Stem : Key;
export type Translate<Key> = (key: WithoutPlural<Key>, values?: Readonly<Record<string, string | number>>) => string;

/**
 * Declares a feature's strings, each in both languages, and gives the hook that reads them.
 * `{{name}}` takes a value, `{{count, number}}` formats one, and keys that end in `_one` and `_other` follow `count`.
 */
export function defineStrings<Key extends string>(
  namespace: string,
  strings: Readonly<Record<Key, Localized>>,
): () => Translate<Key> {
  for (const language of LANGUAGES) {
    const entries = Object.entries<Localized>(strings).map(([key, text]) => [key, text[language]]);
    i18next.addResourceBundle(language, namespace, Object.fromEntries(entries));
  }
  const translators = localized((language) => translatorOf(namespace, language));
  return function useStrings() {
    return translators[useLanguage()];
  };
}

function translatorOf(ns: string, lng: Language): Translate<string> {
  // Most strings take no values, and are asked for at every render.
  const plain = new Map<string, string>();
  return (key, values) => {
    if (values) return i18next.t(key, { ns, lng, replace: values, count: values.count as number | undefined });
    const text = plain.get(key) ?? i18next.t(key, { ns, lng });
    plain.set(key, text);
    return text;
  };
}

export function useLanguage(): Language {
  return useSyncExternalStore(languageStore.subscribe, languageStore.get);
}

/** Making a format takes far longer than using it. */
const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, language: Language, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = numberFormats.get(language + decimals) ?? new Intl.NumberFormat(language, digits);
  numberFormats.set(language + decimals, format);
  return format.format(value);
}

/** Never rounds to 0% or 100% what is neither: "always" and "nearly always" are different answers. */
export function formatPercent(share: number, language: Language, decimals = 1): string {
  const step = 10 ** -decimals;
  if (share <= 0 || share >= 1) return share <= 0 ? "0%" : "100%";
  if (share * 100 < step / 2) return `<${formatNumber(step, language, decimals)}%`;
  if (share * 100 >= 100 - step / 2) return `>${formatNumber(100 - step, language, decimals)}%`;
  return `${formatNumber(share * 100, language, decimals)}%`;
}

export function formatDate(date: Date | string, language: Language, style: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleString(language === "en" ? "en-GB" : language, style);
}

export function formatMoment(iso: string, language: Language): string {
  return formatDate(iso, language, { dateStyle: "medium", timeStyle: "short" });
}
