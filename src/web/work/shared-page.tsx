import "./work.css";
import { type ReactElement, useMemo } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { at } from "../../base/errors.ts";
import { WORK_PATH } from "../../shared/work/paths.ts";
import { parseLink, type SharedStrategy } from "../../shared/work/share-link.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { houseTank, rivalsOn, STRATEGY_NAMES } from "../../tanks/house/strategies.ts";
import { FieldPicture } from "../tanks/board/field-picture.tsx";
import { keepField } from "../tanks/field-picker.tsx";
import { matchupStore } from "../tanks/workshop/matchup.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { useLanguage } from "../ui/strings.ts";
import type { Keeper } from "./keeper.ts";
import { useWorkStrings } from "./strings.ts";
import { causeOf, useTask } from "./use-task.ts";

/** Shows what a link holds. It is kept only when asked, since anybody can send one. */
export function SharedPage({ keeper }: { readonly keeper: Keeper }): ReactElement {
  const t = useWorkStrings();
  const language = useLanguage();
  usePageTitle(t("sharedTitle"));
  const { hash } = useLocation();
  const reading = useMemo(() => {
    try {
      return { shared: parseLink(hash) };
    } catch (error) {
      return { error };
    }
  }, [hash]);
  if (reading.shared) return <Preview keeper={keeper} shared={reading.shared} />;
  return (
    <div className="page stack dead-end">
      <h1>{t("badLink")}</h1>
      <p role="alert">{causeOf(reading.error, language)}</p>
      <Link className="button primary" to={WORK_PATH}>
        {t("pasteLink")}
      </Link>
    </div>
  );
}

function Preview({ keeper, shared }: { readonly keeper: Keeper; readonly shared: SharedStrategy }): ReactElement {
  const t = useWorkStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const task = useTask();
  const { name, source, field, level } = shared;
  // A later release may have house tanks that this one lacks.
  const opponent = STRATEGY_NAMES.includes(shared.opponent) ? shared.opponent : at(rivalsOn(field), 0);
  const open = async (): Promise<void> => {
    const path = await keeper.keepCopy(shared);
    matchupStore.set({ ...matchupStore.get(), opponent, field: keepField(field), level });
    await navigate(path, { replace: true });
  };
  return (
    <div className="page work work-shared">
      <header className="stack">
        <p className="caption">{t("sharedTitle")}</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p className="soft">
          {t("sharedDuel", {
            opponent: houseTank(opponent).title[language],
            field: fieldTitle(field, language),
            level,
          })}
        </p>
      </header>
      <div className="stack">
        <Button look="primary" size="large" icon="copy" disabled={task.busy} onClick={() => task.run(open)}>
          {t("openCopy")}
        </Button>
        {task.failure && <Notice tone="error">{task.failure}</Notice>}
        <pre className="card">{source}</pre>
      </div>
      <FieldPicture field={field} tanks={2} />
    </div>
  );
}
