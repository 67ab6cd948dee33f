import type { ReactElement } from "react";
import { Link } from "react-router";
import type { StrategySummary } from "../../../api/strategies.ts";
import { workshopPath } from "../../../shared/work/paths.ts";
import { strategyItem } from "../../online/session/entries.ts";
import { useOutbox } from "../../online/this-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { useLadderStrings } from "./strings.ts";

/** Wherever a strategy is about to fight: says so if what was typed last is not what will. */
export function UnsavedEdits({ strategy }: { readonly strategy: StrategySummary | undefined }): ReactElement | null {
  const t = useLadderStrings();
  const unsent = useOutbox().entries();
  if (!strategy || !(strategy.hasDraft || unsent.some(({ item }) => item === strategyItem(strategy.id)))) return null;
  return (
    <Notice tone="warning">
      {t("unsavedEdits", { version: strategy.version })} <Link to={workshopPath(strategy.id)}>{t("goSave")}</Link>
    </Notice>
  );
}
