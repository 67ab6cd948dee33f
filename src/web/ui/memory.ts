import { createContext, type Dispatch, type SetStateAction, use, useEffect, useState } from "react";

/** What pages remember while another page is on show. It lasts until a reload, or until another person signs in. */
export const MemoryContext = createContext(new Map<string | undefined, unknown>());

/** `useState` that outlasts its component. `open` is given what was last kept under the key, which must not change. */
export function useRemembered<Value>(
  key: string | undefined,
  open: (kept: Value | undefined) => Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const memory = use(MemoryContext);
  const [value, setValue] = useState(() => open(memory.get(key) as Value | undefined));
  useEffect(() => {
    if (key) memory.set(key, value);
  }, [memory, key, value]);
  return [value, setValue];
}
