import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { AnswerOf, RouteName } from "../../api/routes.ts";
import { type Action as LocalAction, useLocalAction } from "../ui/action.tsx";
import { type ApiError, type Call, type Caller, call, isUnanswered } from "./client.ts";
import { Press } from "./press.ts";
import { queryKeyOf } from "./session/server-copies.ts";
import { thisTab, useTab } from "./this-tab.ts";

interface Reading<Name extends RouteName> extends Call<Name> {
  readonly enabled?: boolean;
  /** Keeps the last answer on show while the next page or search loads. */
  readonly keepsLast?: boolean;
  /** It never changes, so it is read once. */
  readonly isFixed?: boolean;
  /** It keeps the server busy, so it is dropped once it is no longer wanted. */
  readonly isCostly?: boolean;
}

export type Answer<Name extends RouteName> = UseQueryResult<AnswerOf<Name>, ApiError>;

export function useAnswer<Name extends RouteName>(name: Name, reading: Reading<Name> = {}): Answer<Name> {
  const { enabled, keepsLast, isFixed } = reading;
  const { session } = useTab();
  return useQuery<AnswerOf<Name>, ApiError>(
    {
      queryKey: queryKeyOf(name, reading),
      // React Query drops a request that nobody waits for any more, but only if its signal is read.
      queryFn: (context) => session.call(name, { ...reading, signal: reading.isCostly ? context.signal : undefined }),
      enabled,
      placeholderData: keepsLast ? keepPreviousData : undefined,
      staleTime: isFixed ? "static" : 0,
    },
    session.queries,
  );
}

/** Reads again all that is on show. */
export function refreshAnswers(): Promise<void> {
  return thisTab.session.queries.invalidateQueries();
}

/** The work gets the `call` of its press, with which a second try after a lost answer does nothing twice. */
export type Work = (call: Caller) => Promise<unknown>;
export type Action = LocalAction<Work>;

/** Does a button's work on the server, and then reads again what is on show. Give it a `Press` that must outlast it. */
export function useAction(lastingPress?: Press): Action {
  const action = useLocalAction();
  const [press] = useState(() => lastingPress ?? new Press());
  const attempt = async (work: Work): Promise<void> => {
    try {
      await press.run(call, work);
    } catch (error) {
      if (!isUnanswered(error)) await refreshAnswers();
      throw error;
    }
    await refreshAnswers();
  };
  return { ...action, run: (work) => action.run(() => attempt(work)) };
}
