import type { ReactElement } from "react";
import { Link } from "react-router";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";
import { classPath } from "./issued-cards.ts";

export function ClassesPage(): ReactElement {
  const t = useSchoolStrings();
  usePageTitle(t("classes"));
  return (
    <div className="page stack arena-medium">
      <h1>{t("classes")}</h1>
      <p className="soft">{t("classesHelp")}</p>
      <div className="row">
        <Link className="button primary" to={classPath("new")}>
          <Icon name="plus" /> {t("newClass")}
        </Link>
      </div>
      <Loaded answer={useAnswer("GET /classes")}>
        {({ classes }) =>
          classes.length > 0 && (
            <ul className="card plain-list arena-rows">
              {classes.map(({ id, name, pupils }) => (
                <li key={id}>
                  <Link className="battle-row" to={classPath(id)}>
                    <Icon name="person" />
                    <b>{name}</b>
                    <span className="small soft">{t("pupils", { count: pupils })}</span>
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}
