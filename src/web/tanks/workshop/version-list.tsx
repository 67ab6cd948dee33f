import type { ReactElement, ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { useWorkshopStrings } from "./strings.ts";

interface VersionListProps {
  /** Oldest first; they are shown newest first. */
  readonly versions: readonly { readonly savedAt: string }[];
  readonly onRestore: (index: number) => void;
  readonly extra?: (version: number) => ReactNode;
}

export function VersionList({ versions, onRestore, extra }: VersionListProps): ReactElement {
  const t = useWorkshopStrings();
  const language = useLanguage();
  const numbered = versions.map(({ savedAt }, index) => ({ savedAt, version: index + 1 })).reverse();
  return (
    <>
      <h3>{t("versions")}</h3>
      <ul className="plain-list stack">
        {numbered.map(({ savedAt, version }) => (
          <li key={version} className="row spread">
            <span>
              <b>{t("saved", { version })}</b> <span className="small soft">{formatMoment(savedAt, language)}</span>
            </span>
            <span className="row">
              {extra?.(version)}
              <Button size="compact" label={t("restoreVersion", { version })} onClick={() => onRestore(version - 1)}>
                {t("restore")}
              </Button>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
