import { useEffect, useMemo } from "react";
import type { Replay } from "../../../api/ladder.ts";
import type { Tournament } from "../../../api/tournaments.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { parseReplay } from "../../../tanks/battle/replay.ts";
import { useAnswer } from "../../online/queries.ts";
import type { Reading } from "../../online/states.tsx";
import type { TournamentView } from "../../tournament/view.ts";
import { useInterval } from "../../ui/page-hooks.ts";
import { JoinScreen } from "./join-screen.tsx";
import { Cancel, Delete } from "./owner-actions.tsx";
import { tournamentPath } from "./paths.ts";

/** The table of a large tournament is too heavy to read at every bit of news. */
const REFRESH_MS = 3000;

function useParsed({ data, error, refetch }: Reading<Replay>): Reading<Battle> {
  return { data: useMemo(() => data && parseReplay(JSON.stringify(data)), [data]), error, refetch };
}

/** A tournament that the server plays, made ready for the screens. */
export function servedView(tournament: Tournament, title: string): Tournament & TournamentView {
  const { id, status, owner, startedAt } = tournament;
  return {
    ...tournament,
    title,
    path: tournamentPath(id),
    hasStarted: startedAt !== null,
    actions: owner.mine && status !== "running" && <Delete id={id} />,
    cancel: owner.mine && <Cancel id={id} />,
    joinScreen: <JoinScreen tournament={tournament} />,

    useHeadToHead(field) {
      const answer = useAnswer("GET /tournaments/:id/head-to-head", {
        params: { id },
        query: { field },
        keepsLast: true,
      });
      const { refetch } = answer;
      useInterval(() => refetch({ cancelRefetch: false }), status === "running" && REFRESH_MS);
      useEffect(() => void (status !== "running" && refetch()), [status, refetch]);
      return answer;
    },

    useDuel(a, b) {
      return useAnswer("GET /tournaments/:id/duels/:a/:b", { params: { id, a, b } });
    },

    useBattle(a, b, query) {
      const reading = { params: { id, a, b }, query, enabled: query !== undefined, keepsLast: true, isFixed: true };
      return useParsed(useAnswer("GET /tournaments/:id/duels/:a/:b/battle", reading));
    },

    useFinal() {
      return useParsed(useAnswer("GET /tournaments/:id/final", { params: { id }, isFixed: true }));
    },
  };
}
