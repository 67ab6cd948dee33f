import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import { MAX_JOINED_ENTRANTS, MAX_NAMED_ENTRANTS } from "../../../api/tournament-limits.ts";
import type { Audience, TournamentSummary } from "../../../api/tournaments.ts";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Pager, Refusal } from "../../online/states.tsx";
import { Banner } from "../../tournament/parts.tsx";
import { USUAL_SETTINGS } from "../../tournament/settings.tsx";
import { useCupStrings } from "../../tournament/strings.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Checkbox, Segments } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { JoinByCode } from "./join-page.tsx";
import { TOURNAMENTS_PATH, tournamentPath } from "./paths.ts";
import { type Settings, SettingsInputs } from "./settings.tsx";
import { useTournamentStrings } from "./strings.ts";
import { useTitle } from "./title.ts";

const PAGE = 8;

export function ListPage(): ReactElement {
  const t = useTournamentStrings();
  usePageTitle(t("title"));
  const isAdmin = useAnswer("GET /me").data?.player?.account.admin;
  return (
    <div className="page stack">
      <Banner title={t("title")}>
        <p className="soft">{t("intro")}</p>
      </Banner>
      <div className="arena-columns">
        <div className="stack">
          <section className="card stack">
            <h2>{t("joinTitle")}</h2>
            <JoinByCode />
          </section>
          <section className="card stack">
            <h2>{t("yours")}</h2>
            <Loaded answer={useAnswer("GET /tournaments")}>{(answer) => <Tournaments {...answer} />}</Loaded>
          </section>
        </div>
        <div className="stack">
          <OpenForm />
          {isAdmin && (
            <section className="card stack">
              <h2>{t("namedTitle")}</h2>
              <p className="small soft">{t("namedHelp", { most: MAX_NAMED_ENTRANTS })}</p>
              <Link className="button" to={`${TOURNAMENTS_PATH}/named`}>
                {t("nameTanks")}
              </Link>
            </section>
          )}
        </div>
      </div>
    </div>
  );
}

function Tournaments({ tournaments }: { readonly tournaments: readonly TournamentSummary[] }): ReactElement {
  const t = useTournamentStrings();
  const cup = useCupStrings();
  const language = useLanguage();
  const titleOf = useTitle();
  const [offset, setOffset] = useState(0);
  if (tournaments.length === 0) return <p className="soft">{t("none")}</p>;
  return (
    <>
      <ul className="plain-list arena-rows">
        {tournaments.slice(offset, offset + PAGE).map((each) => (
          <li key={each.id}>
            <Link className="battle-row" to={tournamentPath(each.id)}>
              <span className={`arena-tag cup-${each.status}`}>{cup(each.status)}</span>
              <span>
                <b>{titleOf(each)}</b>
                <span className="small soft">
                  {cup("tanks", { count: each.entrantCount })} ·{" "}
                  {formatMoment(each.startedAt ?? each.createdAt, language)}
                </span>
              </span>
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
      <Pager offset={offset} limit={PAGE} total={tournaments.length} onChange={setOffset} />
    </>
  );
}

function OpenForm(): ReactElement {
  const t = useTournamentStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [settings, setSettings] = useState<Settings>(USUAL_SETTINGS);
  const [enter, setEnter] = useState(true);
  const hasClass = useAnswer("GET /classes").data?.classes.some(({ archived }) => !archived);
  const [audience, setAudience] = useState<Audience>("classes");
  const open = async (call: Caller): Promise<void> => {
    const { id } = await call("POST /tournaments", {
      body: { ...settings, enter, audience: hasClass ? audience : undefined },
    });
    await navigate(tournamentPath(id));
  };
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        void action.run(open);
      }}
    >
      <h2>{t("host")}</h2>
      <p className="small soft">{t("hostHelp", { most: MAX_JOINED_ENTRANTS })}</p>
      <SettingsInputs settings={settings} onChange={setSettings} />
      {hasClass && (
        <Segments
          label={t("audience")}
          choices={(["classes", "arena"] as const).map((value) => ({ value, label: t(`for-${value}`) }))}
          value={audience}
          onChange={setAudience}
        />
      )}
      <Checkbox checked={enter} onChange={setEnter}>
        {t("enter")}
      </Checkbox>
      <Refusal action={action} />
      <Button type="submit" look="primary" icon="plus" disabled={action.busy}>
        {t("openOne")}
      </Button>
    </form>
  );
}
