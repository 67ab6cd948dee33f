import "../../tournament/cup.css";
import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import { MAX_TOURNAMENT_NAME_LENGTH, MIN_ENTRANTS } from "../../../api/tournament-limits.ts";
import { tournamentPath } from "../../arena/tournaments/paths.ts";
import { type Settings, SettingsInputs } from "../../arena/tournaments/settings.tsx";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { BackLink } from "../../tournament/parts.tsx";
import { USUAL_SETTINGS } from "../../tournament/settings.tsx";
import { useCupStrings } from "../../tournament/strings.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";
import { CLASSES_PATH } from "./issued-cards.ts";

/** A tournament between whole classes, which need not be in the room. */
export default function DerbyPage(): ReactElement {
  const t = useSchoolStrings();
  const cup = useCupStrings();
  usePageTitle(t("derby"));
  const navigate = useNavigate();
  const action = useAction();
  const [settings, setSettings] = useState<Settings>(USUAL_SETTINGS);
  const [chosen, setChosen] = useState<readonly number[]>([]);
  const [skipsStarters, setSkipsStarters] = useState(false);
  const [isTooFew, setTooFew] = useState(false);
  const start = async (call: Caller): Promise<void> => {
    const classes = await Promise.all(chosen.map((id) => call("GET /classes/:id", { params: { id } })));
    const pupils = classes.flatMap(({ pupils }) => pupils).filter(({ hasStarter }) => !(skipsStarters && hasStarter));
    setTooFew(pupils.length < MIN_ENTRANTS);
    if (pupils.length < MIN_ENTRANTS) return;
    const entrants = pupils.map(({ tankName }) => tankName);
    const name =
      settings.name ||
      classes
        .map((each) => each.name)
        .join(" – ")
        .slice(0, MAX_TOURNAMENT_NAME_LENGTH);
    const { id } = await call("POST /tournaments", { body: { ...settings, name, entrants } });
    await navigate(tournamentPath(id));
  };
  return (
    <div className="page stack">
      <BackLink to={CLASSES_PATH}>{t("classes")}</BackLink>
      <h1>{t("derby")}</h1>
      <form className="arena-columns" action={() => void action.run(start)}>
        <div className="card stack">
          <p className="small soft">{t("derbyHelp")}</p>
          <Loaded answer={useAnswer("GET /classes")}>
            {({ classes }) =>
              classes
                .filter(({ archived }) => !archived)
                .map(({ id, name, pupils }) => (
                  <Checkbox
                    key={id}
                    checked={chosen.includes(id)}
                    onChange={(isIn) => setChosen(isIn ? [...chosen, id] : chosen.filter((each) => each !== id))}
                  >
                    <b>{name}</b> <span className="small soft">{t("pupils", { count: pupils })}</span>
                  </Checkbox>
                ))
            }
          </Loaded>
        </div>
        <div className="card stack">
          <SettingsInputs settings={settings} onChange={setSettings} />
          <Checkbox checked={skipsStarters} onChange={setSkipsStarters}>
            {t("skipStarters")}
          </Checkbox>
          {isTooFew && <Notice tone="error">{t("tooFew")}</Notice>}
          <Refusal action={action} />
          <Button type="submit" look="primary" size="large" icon="play" disabled={chosen.length === 0 || action.busy}>
            {cup("start")}
          </Button>
        </div>
      </form>
    </div>
  );
}
