import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import type { AnswerOf, RouteName } from "../../api/routes.ts";
import { ApiError, type Call } from "./client.ts";
import { queryKeyOf } from "./session/held.ts";
import { thisTab, useTab } from "./this-tab.ts";

interface Reading<Name extends RouteName> extends Call<Name> {
  readonly enabled?: boolean;
  /** Keeps the last answer on show while the next page or search loads. */
  readonly keepsLast?: boolean;
  /** It never changes, so it is read once. */
  readonly isFixed?: boolean;
}

export type Answer<Name extends RouteName> = UseQueryResult<AnswerOf<Name>, ApiError>;

export function useAnswer<Name extends RouteName>(name: Name, reading: Reading<Name> = {}): Answer<Name> {
  const { enabled, keepsLast, isFixed } = reading;
  const { call, queries } = useTab().session;
  return useQuery<AnswerOf<Name>, ApiError>(
    {
      queryKey: queryKeyOf(name, reading),
      queryFn: () => call(name, reading),
      enabled,
      placeholderData: keepsLast ? keepPreviousData : undefined,
      staleTime: isFixed ? "static" : 0,
    },
    queries,
  );
}

/** Reads again all that is on show. */
export function refreshAnswers(): Promise<void> {
  return thisTab.session.queries.invalidateQueries();
}

export interface Action {
  readonly busy: boolean;
  readonly error: ApiError | undefined;
  /** Does the work unless some is under way, then reads again what is on show. A refusal goes to `error`. */
  run(work: () => Promise<unknown>): Promise<void>;
  dismiss(): void;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError>();
  const underWay = useRef(false);
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    setError(undefined);
    let isReachable = true;
    try {
      await work();
    } catch (cause) {
      if (!(cause instanceof ApiError)) throw cause;
      isReachable = cause.problem.status !== 0;
      setError(cause);
    } finally {
      if (isReachable) await refreshAnswers();
      underWay.current = false;
      setBusy(false);
    }
  };
  return { busy, error, run, dismiss: () => setError(undefined) };
}
