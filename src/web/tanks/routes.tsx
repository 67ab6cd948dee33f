import { type ReactElement, Suspense } from "react";
import { Navigate, Route, Routes } from "react-router";
import { lazyAhead } from "../ui/lazy-ahead.ts";
import { NotFound } from "../ui/not-found.tsx";

const WorkshopPage = lazyAhead(() => import("./workshop/workshop-page.tsx"));
const LessonList = lazyAhead(() => import("./lessons/lesson-list.tsx"));
const LessonPage = lazyAhead(() => import("./lessons/lesson-page.tsx"));
const ReferencePage = lazyAhead(() => import("./reference/reference.tsx"));

export default function TankRoutes(): ReactElement {
  return (
    <Suspense>
      <Routes>
        {/* The last three may be printed on a worksheet, and are all parts of the workshop. */}
        {["", "compare", "practice", "replay"].map((path) => (
          <Route key={path} path={path} element={<Navigate to="/tanks/workshop" replace />} />
        ))}
        <Route path="workshop" element={<WorkshopPage />} />
        <Route path="lessons" element={<LessonList />} />
        <Route path="lessons/:id/:view?" element={<LessonPage />} />
        <Route path="reference" element={<ReferencePage />} />
        <Route path="*" element={<NotFound />} />
      </Routes>
    </Suspense>
  );
}
