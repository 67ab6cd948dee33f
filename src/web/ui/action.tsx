import { QueryClient, useMutation } from "@tanstack/react-query";
import { type ReactElement, useRef } from "react";
import { InputError } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { Notice } from "./notice.tsx";
import { languageStore, useLanguage } from "./strings.ts";

/** What a button does, and how that is going. */
export interface Action<Work = () => Promise<unknown>> {
  readonly busy: boolean;
  readonly error: Error | undefined;
  /** Does the work, unless some is under way. It never rejects: a failure goes to `error`. */
  run(work: Work): Promise<void>;
  dismiss(): void;
}

// A classroom has a server and no internet, so what the browser thinks of the network must not pause anything.
// The work may hold a password, so it is not kept once its component has gone.
const mutations = new QueryClient({ defaultOptions: { mutations: { networkMode: "always", gcTime: 0 } } });

/** For work that needs no server. `useAction`, in web/online, adds what a server needs. */
export function useLocalAction(): Action {
  const mutation = useMutation({ mutationFn: (work: () => Promise<unknown>) => work() }, mutations);
  // `isPending` shows only at the next render, and a double click may come before that.
  const isUnderWay = useRef(false);
  return {
    busy: mutation.isPending,
    error: mutation.error ?? undefined,
    async run(work) {
      if (isUnderWay.current) return;
      isUnderWay.current = true;
      await mutation.mutateAsync(work).catch(() => undefined);
      isUnderWay.current = false;
    },
    dismiss() {
      if (!isUnderWay.current) mutation.reset();
    },
  };
}

/** Causes are written to follow a colon; on a page they stand alone. The server's are already in the right language. */
export function sentenceOf(error: Error, language: Language = languageStore.get()): string {
  const cause = error instanceof InputError ? error.text[language] : error.message;
  return cause.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");
}

export function Refusal({ action }: { readonly action: Pick<Action, "error" | "dismiss"> }): ReactElement | null {
  const language = useLanguage();
  if (!action.error) return null;
  return (
    <Notice tone="error" onClose={action.dismiss}>
      {sentenceOf(action.error, language)}
    </Notice>
  );
}
