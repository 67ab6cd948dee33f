import { type ReactElement, Suspense } from "react";
import { Navigate, Route, Routes, useLocation } from "react-router";
import { lazyAhead } from "../ui/lazy-ahead.ts";
import { NotFound } from "../ui/not-found.tsx";

const WorkshopPage = lazyAhead(() => import("./workshop/workshop-page.tsx"));
const LessonList = lazyAhead(() => import("./lessons/lesson-list.tsx"));
const LessonPage = lazyAhead(() => import("./lessons/lesson-page.tsx"));
const ReferencePage = lazyAhead(() => import("./reference/reference.tsx"));

export default function TankRoutes(): ReactElement {
  const { search } = useLocation();
  return (
    <Suspense>
      <Routes>
        {/* These may be printed on a worksheet, and are all parts of the workshop. */}
        <Route index element={<Navigate to="/tanks/workshop" replace />} />
        <Route path="compare" element={<Navigate to={`/tanks/workshop${search || "?old="}`} replace />} />
        {["practice", "replay"].map((path) => (
          <Route key={path} path={path} element={<Navigate to="/tanks/workshop#battle" replace />} />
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
