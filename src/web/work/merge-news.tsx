import type { ReactElement } from "react";
import type { MergedWork } from "../../api/work.ts";
import { Notice } from "../ui/notice.tsx";
import { useWorkStrings } from "./strings.ts";

export type MergeCounts = MergedWork & Partial<Record<"exercises" | "fields" | "boards", number>>;

/** What opening some work has changed. */
export function MergeNews({ merged }: { readonly merged: MergeCounts }): ReactElement {
  const t = useWorkStrings();
  const { added, continued, solved, lessons, setAside, exercises = 0, fields = 0, boards = 0 } = merged;
  const counts = { added, continued, solved, begun: lessons - solved, setAside, exercises, fields, boards };
  const kinds = (Object.keys(counts) as (keyof typeof counts)[]).filter((kind) => counts[kind] > 0);
  if (kinds.length === 0) return <Notice>{t("nothingNew")}</Notice>;
  return (
    <Notice tone="success">
      <ul className="plain-list">
        {kinds.map((kind) => (
          <li key={kind}>{t(kind, { count: counts[kind] })}</li>
        ))}
      </ul>
    </Notice>
  );
}
