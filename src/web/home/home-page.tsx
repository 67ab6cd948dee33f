import { TakeHomeLink } from "../ui/take-home-link.tsx";
import "./home.css";
import { type ReactElement, type ReactNode, Suspense } from "react";
import { Link } from "react-router";
import { FIGHT_PATH, FILE_TOURNAMENT_PATH, WORK_PATH } from "../../shared/work/paths.ts";
import { lazyAhead } from "../ui/lazy-ahead.ts";
import { usePageTitle } from "../ui/page-hooks.ts";
import { useHomeStrings } from "./strings.ts";

// The pictures are the games' own boards. They load after the page, which is usable without them.
const TankPicture = lazyAhead(() => import("./tank-picture.tsx"));
const GoosePicture = lazyAhead(() => import("./goose-picture.tsx"));

export function HomePage({
  hasServer,
  leaders,
}: {
  readonly hasServer: boolean;
  readonly leaders: ReactNode;
}): ReactElement {
  const t = useHomeStrings();
  usePageTitle(t("title"));
  return (
    <div className="page home">
      <header>
        <h1>{t("title")}</h1>
        <p className="soft">
          {t("lead")} {hasServer && <Link to="/class">{t("card")}</Link>}
        </p>
      </header>
      <section className="card home-game">
        <div className="home-picture tanks">
          <Suspense>
            <TankPicture label={t("tanksPicture")} />
          </Suspense>
        </div>
        <h2>{t("tanks")}</h2>
        <div className="stack">
          <p>{t("tanksText")}</p>
          {leaders}
        </div>
        <div className="row">
          <Link className="button primary" to="/tanks/workshop">
            {t("workshop")}
          </Link>
          <Link className="button" to="/tanks/lessons">
            {t("lessons")}
          </Link>
          <Link className="button" to={FIGHT_PATH}>
            {t(hasServer ? "fight" : "tournament")}
          </Link>
        </div>
      </section>
      <section className="card home-game">
        <div className="home-picture goose">
          <Suspense>
            <GoosePicture label={t("goosePicture")} />
          </Suspense>
        </div>
        <h2>{t("goose")}</h2>
        <p>{t("gooseText")}</p>
        <div className="row">
          <Link className="button primary" to="/goose">
            {t("play")}
          </Link>
          <Link className="button" to="/goose/designer">
            {t("design")}
          </Link>
        </div>
      </section>
      {hasServer && (
        <footer className="soft">
          <p>
            <TakeHomeLink>{t("takeHome")}</TakeHomeLink>
            {t("takeHomeHelp")}
          </p>
          <p>
            <Link to={WORK_PATH}>{t("work")}</Link>
            {t("workHelp")}
          </p>
          <p>
            <Link to={FILE_TOURNAMENT_PATH}>{t("tournament")}</Link>
            {t("cupHelp")}
          </p>
        </footer>
      )}
    </div>
  );
}
