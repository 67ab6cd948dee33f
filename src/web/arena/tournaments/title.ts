import type { Tournament } from "../../../api/tournaments.ts";
import { useTournamentStrings } from "./strings.ts";

export function useTitle(): (tournament: Pick<Tournament, "id" | "name">) => string {
  const t = useTournamentStrings();
  return ({ id, name }) => name || t("unnamed", { id });
}
