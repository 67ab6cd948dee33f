import { type ReactElement, useMemo } from "react";
import { parseField } from "../../../tanks/arena/field.ts";
import { useAnswer } from "../../online/queries.ts";
import { CupInputs, type CupSettings, type SettingsProps } from "../../tournament/settings.tsx";

export type Settings = CupSettings<number>;

/** A tournament's settings, with the fields that the server has published. */
export function SettingsInputs(props: Omit<SettingsProps<number>, "choices">): ReactElement {
  const { data, error, refetch } = useAnswer("GET /fields");
  const fields = useMemo(() => data?.fields.map(({ id, source }) => ({ id, field: parseField(source) })), [data]);
  return <CupInputs {...props} choices={{ data: fields, error, refetch }} />;
}
