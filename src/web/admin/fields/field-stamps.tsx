import type { ReactElement } from "react";
import type { FieldStatus } from "../../../api/fields.ts";
import { Stamp, type StampInk } from "../parts.tsx";
import { useFieldStrings } from "./strings.ts";

const INKS: Readonly<Record<FieldStatus, StampInk>> = { draft: "blue", published: "green", retired: "grey" };

export function FieldStamps(props: { status: FieldStatus | undefined; isUnsaved: boolean }): ReactElement {
  const t = useFieldStrings();
  return (
    <>
      {props.status && <Stamp ink={INKS[props.status]}>{t(props.status)}</Stamp>}
      {props.isUnsaved && <Stamp ink="amber">{t("unsaved")}</Stamp>}
    </>
  );
}
