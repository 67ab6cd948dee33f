import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import { MAX_NAMED_ENTRANTS, MIN_ENTRANTS } from "../../../api/tournament-limits.ts";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { BackLink } from "../../tournament/parts.tsx";
import { USUAL_SETTINGS } from "../../tournament/settings.tsx";
import { useCupStrings } from "../../tournament/strings.ts";
import { Button } from "../../ui/button.tsx";
import { TextArea } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useArenaStrings } from "../strings.ts";
import { TOURNAMENTS_PATH, tournamentPath } from "./paths.ts";
import { type Settings, SettingsInputs } from "./settings.tsx";
import { useTournamentStrings } from "./strings.ts";
import { tankNamesIn } from "./tank-names.ts";

const LADDER_PAGE = 100;

export function NamedPage(): ReactElement {
  const t = useTournamentStrings();
  const arena = useArenaStrings();
  usePageTitle(t("namedTitle"));
  const isAdmin = useAnswer("GET /me").data?.player?.account.admin;
  return (
    <div className="page stack">
      <BackLink to={TOURNAMENTS_PATH}>{t("title")}</BackLink>
      <h1>{t("namedTitle")}</h1>
      {isAdmin ? <NamedForm /> : <Notice tone="error">{arena("adminsOnly")}</Notice>}
    </div>
  );
}

function NamedForm(): ReactElement {
  const t = useTournamentStrings();
  const cup = useCupStrings();
  const navigate = useNavigate();
  const [filling, starting] = [useAction(), useAction()];
  const [settings, setSettings] = useState<Settings>(USUAL_SETTINGS);
  const [text, setText] = useState("");
  const [isCut, setCut] = useState(false);
  const entrants = tankNamesIn(text);
  const count = entrants.length;
  const fits = count >= MIN_ENTRANTS && count <= MAX_NAMED_ENTRANTS;
  const fill = async (call: Caller): Promise<void> => {
    const names: string[] = [];
    let total = 1;
    for (let offset = 0; offset < Math.min(total, MAX_NAMED_ENTRANTS); offset += LADDER_PAGE) {
      const page = await call("GET /tanks", { query: { offset, limit: LADDER_PAGE } });
      names.push(...page.tanks.map(({ name }) => name));
      total = page.total;
    }
    setText(names.join("\n"));
    setCut(total > MAX_NAMED_ENTRANTS);
  };
  const start = async (call: Caller): Promise<void> => {
    const { id } = await call("POST /tournaments", { body: { ...settings, entrants } });
    await navigate(tournamentPath(id));
  };
  return (
    <div className="arena-columns">
      <div className="card stack">
        <TextArea label={t("names")} rows={13} spellCheck={false} value={text} onChange={setText} />
        <div className="row spread">
          <p className="small" role="status">
            {fits
              ? `${cup("tanks", { count })} · ${t("duels", { count: (count * (count - 1)) / 2 })}`
              : t("nameRange", { count, least: MIN_ENTRANTS, most: MAX_NAMED_ENTRANTS })}
          </p>
          <Button icon="person" disabled={filling.busy} onClick={() => filling.run(fill)}>
            {t("everybody")}
          </Button>
        </div>
        {isCut && <Notice onClose={() => setCut(false)}>{t("topOnly", { most: MAX_NAMED_ENTRANTS })}</Notice>}
        <Refusal action={filling} />
      </div>
      <div className="card stack">
        <SettingsInputs settings={settings} onChange={setSettings} />
        <Refusal action={starting} />
        <Button
          look="primary"
          size="large"
          icon="play"
          disabled={!fits || starting.busy}
          onClick={ifNumbersFit(() => starting.run(start))}
        >
          {cup("start")}
        </Button>
      </div>
    </div>
  );
}
