import "./school.css";
import { lazy, type ReactElement } from "react";
import { Route, Routes } from "react-router";
import { NotFound } from "../ui/not-found.tsx";
import { CardsPage } from "./teacher/cards-page.tsx";
import { ClassesPage } from "./teacher/classes-page.tsx";
import { DashboardPage } from "./teacher/dashboard-page.tsx";
import { EnrolPage } from "./teacher/enrol-page.tsx";

const WorkPage = lazy(() => import("./course/work-page.tsx"));
const ExercisePage = lazy(() => import("./course/exercise-page.tsx"));
const PupilPage = lazy(() => import("./teacher/pupil-page.tsx"));

/** The teacher's pages, under /arena/classes. */
export default function ClassRoutes(): ReactElement {
  return (
    <Routes>
      <Route index element={<ClassesPage />} />
      <Route path="new" element={<EnrolPage />} />
      <Route path=":id/work/:sheet?" element={<WorkPage />} />
      <Route path=":id/exercises/:lesson" element={<ExercisePage />} />
      <Route path=":id" element={<DashboardPage />} />
      <Route path=":id/add" element={<EnrolPage />} />
      <Route path=":id/cards" element={<CardsPage />} />
      <Route path=":id/pupils/:pupilId" element={<PupilPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
