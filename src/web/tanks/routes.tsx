import type { ComponentType } from "react";
import { type ReactElement, Suspense } from "react";
import { Navigate, NavLink, Route, Routes, useLocation } from "react-router";
import { lazyAhead } from "../ui/lazy-ahead.ts";
import { NotFound } from "../ui/not-found.tsx";
import type { Draft } from "./drafts.ts";
import { useTankStrings } from "./strings.ts";

const WorkshopPage = lazyAhead(() => import("./workshop/workshop-page.tsx"));
const LessonList = lazyAhead(() => import("./lessons/lesson-list.tsx"));
const LessonPage = lazyAhead(() => import("./lessons/lesson-page.tsx"));
const ComparePage = lazyAhead(() => import("./compare/compare-page.tsx"));
const PracticePage = lazyAhead(() => import("./pages/practice-page.tsx"));
const ReplayPage = lazyAhead(() => import("./pages/replay-page.tsx"));
const ReferencePage = lazyAhead(() => import("./pages/reference-page.tsx"));

const SECTIONS = ["workshop", "lessons", "compare", "practice", "replay", "reference"] as const;

/** A phone's row of tabs scrolls sideways. `scrollIntoView` would move the page as well. */
function centreInRow(tab: HTMLElement | null): void {
  tab?.parentElement?.scrollTo({ left: tab.offsetLeft + (tab.offsetWidth - innerWidth) / 2 });
}

/** What a server adds to these pages. They work without it. */
interface Extras {
  /** Under the workshop's editor. */
  readonly DraftActions?: ComponentType<{ readonly draft: Draft }>;
  /** A layout route that fills `GarageContext`, around the pages that choose among strategies. */
  readonly garage?: ReactElement;
}

export default function TankRoutes({ DraftActions, garage }: Extras): ReactElement {
  const t = useTankStrings();
  const current = useLocation().pathname.split("/")[2];
  return (
    <>
      <nav className="tabs one-row" aria-label={t("sections")}>
        {SECTIONS.map((section) => (
          <NavLink key={section} to={`/tanks/${section}`} ref={section === current ? centreInRow : undefined}>
            {t(section)}
          </NavLink>
        ))}
      </nav>
      <Suspense>
        <Routes>
          <Route index element={<Navigate to="/tanks/workshop" replace />} />
          <Route path="workshop" element={<WorkshopPage DraftActions={DraftActions} />} />
          <Route path="lessons" element={<LessonList />} />
          <Route path="lessons/:id/:view?" element={<LessonPage />} />
          <Route element={garage}>
            <Route path="compare" element={<ComparePage />} />
            <Route path="practice" element={<PracticePage />} />
          </Route>
          <Route path="replay" element={<ReplayPage />} />
          <Route path="reference" element={<ReferencePage />} />
          <Route path="*" element={<NotFound />} />
        </Routes>
      </Suspense>
    </>
  );
}
