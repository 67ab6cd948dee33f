import "./work.css";
import { type ReactElement, useMemo } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { at } from "../../base/errors.ts";
import { isNamesake } from "../../shared/work/merge-strategies.ts";
import { WORK_PATH, workshopPath } from "../../shared/work/paths.ts";
import { parseLink, type SharedStrategy } from "../../shared/work/share-link.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { houseTank, rivalsOn, STRATEGY_NAMES } from "../../tanks/house/strategies.ts";
import { FieldPicture } from "../tanks/board/field-picture.tsx";
import { useStrategies } from "../tanks/strategies/browser.ts";
import type { Changes } from "../tanks/strategies/strategies.ts";
import { chooseDuel } from "../tanks/workshop/choices.ts";
import { sentenceOf } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { useLanguage } from "../ui/strings.ts";
import { useWorkStrings } from "./strings.ts";

/** Shows what a link holds. It is kept only when asked, since anybody can send one. */
export default function SharedPage(): ReactElement {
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
  if (reading.shared) return <Preview shared={reading.shared} />;
  return (
    <div className="page stack dead-end">
      <h1>{t("badLink")}</h1>
      <p role="alert">{sentenceOf(reading.error as Error, language)}</p>
      <Link className="button primary" to={WORK_PATH}>
        {t("pasteLink")}
      </Link>
    </div>
  );
}

function Preview({ shared }: { readonly shared: SharedStrategy }): ReactElement {
  const t = useWorkStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const { useList, useTexts, useChanger, choose } = useStrategies();
  const changer = useChanger();
  const { name, source, field, level } = shared;
  // A later release may have house tanks that this one lacks.
  const opponent = STRATEGY_NAMES.includes(shared.opponent) ? shared.opponent : at(rivalsOn(field), 0);
  const namesakes = useList()?.all.filter((each) => isNamesake(each.name, name)) ?? [];
  const earlierCopy = useTexts(namesakes.map(({ id }) => id)).find((each) => each?.text === source);
  const open = async (changes: Changes): Promise<void> => {
    const { id } = earlierCopy ?? (await changes.add(name, source));
    choose?.(id);
    chooseDuel(field, opponent, level);
    await navigate(workshopPath(id), { replace: true });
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
        <Button look="primary" size="large" icon="copy" disabled={changer.busy} onClick={() => changer.run(open)}>
          {t("openCopy")}
        </Button>
        {changer.refusal}
        <pre className="card">{source}</pre>
      </div>
      <FieldPicture field={field} tanks={2} />
    </div>
  );
}
