import { useMemo } from "react";
import { type Field, parseField } from "../../tanks/field/field.ts";
import { useAnswer } from "./queries.ts";
import type { Reading } from "./states.tsx";

export function usePublishedFields(): Reading<{ id: number; field: Field }[]> {
  const { data, error, refetch } = useAnswer("GET /fields");
  const fields = useMemo(() => data?.fields.map(({ id, source }) => ({ id, field: parseField(source) })), [data]);
  return { data: fields, error, refetch };
}
