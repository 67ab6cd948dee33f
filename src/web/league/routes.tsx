import "../tournament/tournament.css";
import type { ReactElement } from "react";
import { Route, Routes } from "react-router";
import { refreshAnswers, useAnswer } from "../online/queries.ts";
import { LineDown } from "../online/states.tsx";
import { NotFound } from "../ui/not-found.tsx";
import { BattlePage, EntryPage } from "./entry-page.tsx";
import { useLeagueAddress, useLeagueLive } from "./parts.tsx";
import { ProjectorPage, TablePage } from "./table-page.tsx";

export default function LeagueRoutes(): ReactElement {
  const { query } = useLeagueAddress();
  const season = useAnswer("GET /league", { query: { ...query, limit: 1 } }).data?.season;
  const { isDown } = useLeagueLive(season, refreshAnswers);
  return (
    <>
      <Routes>
        <Route index element={<TablePage key="open" />} />
        <Route path="seasons/:number" element={<TablePage key="past" />} />
        <Route path="entries/:id" element={<EntryPage />} />
        <Route path="entries/:id/battle" element={<BattlePage />} />
        <Route path="projector" element={<ProjectorPage />} />
        <Route path="*" element={<NotFound />} />
      </Routes>
      <LineDown isDown={isDown} />
    </>
  );
}
