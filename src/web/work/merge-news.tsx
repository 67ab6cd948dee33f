import type { ReactElement } from "react";
import { Notice } from "../ui/notice.tsx";
import type { MergeCounts } from "./browser-work.ts";
import { useWorkStrings } from "./strings.ts";

interface MergeNewsProps {
  readonly merged: MergeCounts;
  readonly onClose?: () => void;
}

/** What opening some work has changed. */
export function MergeNews({ merged, onClose }: MergeNewsProps): ReactElement {
  const t = useWorkStrings();
  const { added, continued, solved, lessons, setAside, exercises = 0, fields = 0, boards = 0 } = merged;
  const counts = { added, continued, solved, begun: lessons - solved, setAside, exercises, fields, boards };
  const kinds = (Object.keys(counts) as (keyof typeof counts)[]).filter((kind) => counts[kind] > 0);
  if (kinds.length === 0) return <Notice onClose={onClose}>{t("nothingNew")}</Notice>;
  return (
    <Notice tone="success" onClose={onClose}>
      <ul className="plain-list">
        {kinds.map((kind) => (
          <li key={kind}>{t(kind, { count: counts[kind] })}</li>
        ))}
      </ul>
    </Notice>
  );
}
