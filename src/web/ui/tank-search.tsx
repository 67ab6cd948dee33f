import type { ReactElement } from "react";
import { useCommonStrings } from "./common-strings.ts";
import { TextInput } from "./inputs.tsx";

/** A shorter table is taken in at a glance. */
export const SEARCHED_FROM = 13;

export function TankSearch(props: { readonly value: string; readonly onChange: (text: string) => void }): ReactElement {
  const label = useCommonStrings()("findTank");
  return <TextInput label={label} hideLabel type="search" maxLength={100} placeholder={label} {...props} />;
}
