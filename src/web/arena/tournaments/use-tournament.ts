import { useRef } from "react";
import { type Answer, useAnswer } from "../../online/queries.ts";
import { useLive } from "../../online/use-live.ts";

/** A tournament, kept up to date. */
export function useTournament(id: number): Answer<"GET /tournaments/:id"> {
  const answer = useAnswer("GET /tournaments/:id", { params: { id } });
  const line = useRef({ isReading: false, isBehind: false });
  // News can come faster than a slow network answers, so one read at a time, and one more for all that it missed.
  const catchUp = async (): Promise<void> => {
    const state = line.current;
    state.isBehind = true;
    if (state.isReading) return;
    state.isReading = true;
    while (state.isBehind) {
      state.isBehind = false;
      await answer.refetch();
    }
    state.isReading = false;
  };
  const isRefused = answer.error?.problem.status === 404;
  useLive(answer.data && !isRefused ? `/tournaments/${id}/live` : undefined, ({ type }) => {
    if (type !== "heartbeat") void catchUp();
  });
  return answer;
}
