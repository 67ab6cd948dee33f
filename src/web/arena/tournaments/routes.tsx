import type { ReactElement } from "react";
import { Route, Routes } from "react-router";
import { NotFound } from "../../ui/not-found.tsx";
import { JoinPage } from "./join-page.tsx";
import { ListPage } from "./list-page.tsx";
import { NewPage } from "./new-page.tsx";
import { TournamentPages } from "./tournament-pages.tsx";

export default function TournamentRoutes(): ReactElement {
  return (
    <Routes>
      <Route index element={<ListPage />} />
      <Route path="new" element={<NewPage />} />
      <Route path="join/:code" element={<JoinPage />} />
      <Route path=":id/*" element={<TournamentPages />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
