import { type ReactElement, useState } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import type { Dashboard } from "../../../api/classes.ts";
import type { Course } from "../../../api/courses.ts";
import { namesOf } from "../../arena/tournaments/pupils.tsx";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";
import { ClassDialog } from "./class-dialog.tsx";
import { Roll } from "./roll.tsx";
import { TournamentCard } from "./tournament-card.tsx";
import { useCourseAnswer, useDashboard, useSyllabus } from "./use-class.ts";
import { sharedMistakes, useWarnings } from "./use-warnings.ts";

export function DashboardPage(): ReactElement {
  const id = Number(useParams().id);
  const lesson = useSearchParams()[0].get("lesson") ?? undefined;
  const answer = useDashboard(id, lesson);
  const course = useCourseAnswer(id, answer.data?.courseRevision);
  return (
    <div className="page dashboard" data-read-at={answer.dataUpdatedAt}>
      <Loaded answer={answer}>
        {(dashboard) => (
          <Loaded answer={course}>{(set) => <ClassAtWork dashboard={dashboard} course={set} chosen={lesson} />}</Loaded>
        )}
      </Loaded>
    </div>
  );
}

interface ClassAtWorkProps {
  readonly dashboard: Dashboard;
  readonly course: Course;
  /** The one lesson to look at. */
  readonly chosen: string | undefined;
}

function ClassAtWork({ dashboard, course, chosen }: ClassAtWorkProps): ReactElement {
  const t = useSchoolStrings();
  const { id, name, pupils, archived } = dashboard;
  usePageTitle(name);
  const action = useAction();
  const [isManaging, setManaging] = useState(false);
  const { tasks } = useSyllabus(course);
  const task = tasks.find(({ lesson }) => lesson.id === chosen);
  const warnings = useWarnings(pupils, task ? [task.lesson] : tasks.map(({ lesson }) => lesson), !task);
  const shared = sharedMistakes(pupils, warnings);
  const bringBack = (call: Caller): Promise<unknown> =>
    call("PATCH /classes/:id", { params: { id }, body: { archived: false } });
  return (
    <>
      <header className="row spread">
        <h1>
          {name}{" "}
          <small className="soft">
            {archived
              ? t("archived")
              : t("here", { count: pupils.filter(({ here }) => here).length, all: pupils.length })}
          </small>
        </h1>
        <div className="row">
          <Link className="button" to="work">
            <Icon name="edit" /> {t("setWork")}
          </Link>
          {!archived && (
            <>
              <Link className="button" to="cards">
                <Icon name="print" /> {t("cards")}
              </Link>
              <Link className="button" to="add">
                <Icon name="plus" /> {t("addPupils")}
              </Link>
            </>
          )}
          <Button icon="more" label={t("manage")} onClick={() => setManaging(true)} />
        </div>
      </header>
      <aside className="stack">
        {archived && (
          <Notice>
            <div className="stack">
              {t("isArchived")}
              <Button disabled={action.busy} onClick={() => action.run(bringBack)}>
                {t("bringBack")}
              </Button>
            </div>
          </Notice>
        )}
        <Refusal action={action} />
        {!task && <TournamentCard dashboard={dashboard} />}
        <section className="card stack">
          <h2>{t("shared")}</h2>
          {shared.length === 0 && <p className="small soft">{t("noShared")}</p>}
          <ul className="plain-list stack shared-mistakes">
            {shared.map(([warning, sharing]) => (
              <li key={warning}>
                <span className="arena-tag ranked">{sharing.length}</span> <b>{warning}</b>
                <p className="small soft">{namesOf(sharing, pupils)}</p>
              </li>
            ))}
          </ul>
        </section>
      </aside>
      <Roll {...{ dashboard, tasks, task, warnings }} />
      {isManaging && <ClassDialog dashboard={dashboard} tasks={tasks} onClose={() => setManaging(false)} />}
    </>
  );
}
