import { useRef, useState } from "react";
import { InputError } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { useLanguage } from "../ui/strings.ts";

/** As a sentence. A server's refusal is already in the reader's language. */
export function causeOf(error: unknown, language: Language): string {
  const cause =
    error instanceof InputError ? error.text[language] : error instanceof Error ? error.message : `${error}`;
  return cause.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");
}

export interface Task {
  readonly busy: boolean;
  readonly failure: string | undefined;
  /** Does nothing while other work is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Like `useAction`, but it needs no server. */
export function useTask(): Task {
  const language = useLanguage();
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const underWay = useRef(false);
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (underWay.current) return;
    underWay.current = true;
    setState({ busy: true });
    const error = await work().then(
      () => undefined,
      (cause: unknown) => cause,
    );
    underWay.current = false;
    setState({ busy: false, error });
  };
  return { busy, failure: error === undefined ? undefined : causeOf(error, language), run };
}
