import type { ReactElement, ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import type { Version } from "../drafts.ts";
import { useWorkshopStrings } from "./strings.ts";

interface NumberedVersion extends Version {
  readonly version: number;
}

interface VersionListProps {
  /** Oldest first; they are shown newest first. */
  readonly versions: readonly NumberedVersion[];
  readonly onRestore: (version: NumberedVersion) => void;
  readonly extra?: (version: number) => ReactNode;
}

export function VersionList({ versions, onRestore, extra }: VersionListProps): ReactElement {
  const t = useWorkshopStrings();
  const language = useLanguage();
  return (
    <>
      <h3>{t("versions")}</h3>
      <ul className="plain-list stack">
        {versions.toReversed().map(({ savedAt, version, source }) => (
          <li key={version} className="row spread">
            <span>
              <b>{t("saved", { version })}</b> <span className="small soft">{formatMoment(savedAt, language)}</span>
            </span>
            <span className="row">
              {extra?.(version)}
              <Button
                size="compact"
                label={t("restoreVersion", { version })}
                onClick={() => onRestore({ savedAt, version, source })}
              >
                {t("restore")}
              </Button>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
