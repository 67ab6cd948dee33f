import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { ClassImport, ClassSummary } from "../../../api/classes.ts";
import { NEW_TOURNAMENT_PATH } from "../../arena/tournaments/paths.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { MAX_CLASS_FILE_BYTES, readClassFile } from "../class-file.ts";
import { useSchoolStrings } from "../strings.ts";
import { classPath, keepCards } from "./issued-cards.ts";

export function ClassesPage(): ReactElement {
  const t = useSchoolStrings();
  usePageTitle(t("classes"));
  const navigate = useNavigate();
  const action = useAction();
  const [problem, setProblem] = useState<FileProblem>();
  const answer = useAnswer("GET /classes");
  const bringIn = (body: ClassImport): Promise<void> =>
    action.run(async (call) => {
      const { id, cards } = await call("POST /classes/import", { body });
      keepCards(id, cards);
      await navigate(`${classPath(id)}/cards`);
    });
  return (
    <div className="page stack arena-medium">
      <h1>{t("classes")}</h1>
      <p className="soft">{t("classesHelp")}</p>
      <div className="row">
        <Link className="button primary" to={classPath("new")}>
          <Icon name="plus" /> {t("newClass")}
        </Link>
        <OpenFileButton
          takes="class"
          limit={MAX_CLASS_FILE_BYTES}
          disabled={action.busy}
          onOpen={(bytes) => bringIn(readClassFile(bytes))}
          onProblem={setProblem}
        >
          {t("import")}
        </OpenFileButton>
        {answer.data?.classes.some(({ archived }) => !archived) && (
          <Link className="button" to={NEW_TOURNAMENT_PATH}>
            <Icon name="play" /> {t("newTournament")}
          </Link>
        )}
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
      <Refusal action={action} />
      <Loaded answer={answer}>
        {({ classes }) => (
          <>
            <ClassList classes={classes.filter(({ archived }) => !archived)} />
            {classes.some(({ archived }) => archived) && <h2>{t("archives")}</h2>}
            <ClassList classes={classes.filter(({ archived }) => archived)} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function ClassList({ classes }: { readonly classes: readonly ClassSummary[] }): ReactElement | null {
  const t = useSchoolStrings();
  if (classes.length === 0) return null;
  return (
    <ul className="card plain-list arena-rows">
      {classes.map(({ id, name, pupils, archived }) => (
        <li key={id}>
          <Link className="battle-row" to={classPath(id)}>
            <Icon name={archived ? "folder" : "person"} />
            <b>{name}</b>
            <span className="small soft">{t("pupils", { count: pupils })}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
