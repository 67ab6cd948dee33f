import { type ReactElement, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import type { ClassSummary } from "../../../api/classes.ts";
import {
  MAX_JOINED_ENTRANTS,
  MAX_NAMED_ENTRANTS,
  MAX_TOURNAMENT_NAME_LENGTH,
  MIN_ENTRANTS,
} from "../../../api/tournament-limits.ts";
import type { Audience } from "../../../api/tournaments.ts";
import { normalized } from "../../../base/unicode.ts";
import { pairsAmong } from "../../../tanks/duel/starts.ts";
import type { Caller } from "../../online/client.ts";
import { usePublishedFields } from "../../online/published-fields.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { type Settings, TournamentForm, USUAL_SETTINGS } from "../../tournament/form.tsx";
import { useTournamentStrings } from "../../tournament/strings.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, Segments, TextArea } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { tournamentPath } from "./paths.ts";
import { usePupilPicker } from "./pupils.tsx";
import { useHostingStrings } from "./strings.ts";

const LADDER_PAGE = 100;

type Way = "classes" | "code" | "names";

/** With `?class=ID`, it opens on the pupils of that class who are in the room. */
export function NewPage(): ReactElement {
  const player = useAnswer("GET /me").data?.player;
  return (
    <Loaded answer={useAnswer("GET /classes")}>
      {({ classes }) => player && <Form player={player} classes={classes.filter(({ archived }) => !archived)} />}
    </Loaded>
  );
}

function Form({ player, classes }: { readonly player: Player; readonly classes: ClassSummary[] }): ReactElement {
  const t = useHostingStrings();
  const shared = useTournamentStrings();
  const navigate = useNavigate();
  const action = useAction();
  const hasClass = classes.length > 0;
  const ways = (["classes", "code", "names"] as const).filter(
    (way) => ({ classes: hasClass, code: true, names: player.account.admin })[way],
  );
  const [way, setWay] = useState<Way>(hasClass ? "classes" : "code");
  const [settings, setSettings] = useState<Settings<number>>(USUAL_SETTINGS);
  const [enter, setEnter] = useState(true);
  const [audience, setAudience] = useState<Audience>("classes");
  const [names, setNames] = useState("");
  const pupils = usePupilPicker(classes, Number(useSearchParams()[0].get("class")));

  const entrants = { classes: pupils.tankNames, code: undefined, names: tankNamesIn(names) }[way];
  const count = entrants?.length ?? 0;
  const fits = !entrants || (count >= MIN_ENTRANTS && count <= MAX_NAMED_ENTRANTS);
  const submit = async (call: Caller): Promise<void> => {
    const name = settings.name || (way === "classes" ? pupils.title.slice(0, MAX_TOURNAMENT_NAME_LENGTH) : "");
    const who = entrants ? { entrants } : { enter, audience: hasClass ? audience : undefined };
    const { id } = await call("POST /tournaments", { body: { ...settings, name, ...who } });
    await navigate(tournamentPath(id));
  };
  return (
    <TournamentForm
      title={t("new")}
      intro={t("intro")}
      settings={settings}
      choices={usePublishedFields()}
      onChange={setSettings}
      refusal={<Refusal action={action} />}
      submitLabel={entrants ? undefined : t("getCode")}
      isReady={fits && !action.busy}
      onSubmit={() => action.run(submit)}
    >
      <section className="card stack">
        <h2>{t("who")}</h2>
        {ways.length > 1 && (
          <Segments
            label={t("who")}
            hideLabel
            choices={ways.map((value) => ({ value, label: t(`by-${value}`) }))}
            value={way}
            onChange={setWay}
          />
        )}
        {way === "classes" && pupils.inputs}
        {way === "names" && <TankNames text={names} onChange={setNames} />}
        {way === "code" && (
          <>
            <p>{t("codeHelp", { most: MAX_JOINED_ENTRANTS })}</p>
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
          </>
        )}
        {entrants && (
          <p role="status">
            <b>{shared("tanks", { count })}</b> ·{" "}
            {fits
              ? t("duels", { count: pairsAmong(count) })
              : t("range", { least: MIN_ENTRANTS, most: MAX_NAMED_ENTRANTS })}
          </p>
        )}
      </section>
    </TournamentForm>
  );
}

function TankNames({
  text,
  onChange,
}: {
  readonly text: string;
  readonly onChange: (text: string) => void;
}): ReactElement {
  const t = useHostingStrings();
  const action = useAction();
  const [isCut, setCut] = useState(false);
  const fill = async (call: Caller): Promise<void> => {
    const names: string[] = [];
    let total = 1;
    for (let offset = 0; offset < Math.min(total, MAX_NAMED_ENTRANTS); offset += LADDER_PAGE) {
      const page = await call("GET /tanks", { query: { offset, limit: LADDER_PAGE, all: "true" } });
      names.push(...page.tanks.map(({ name }) => name));
      total = page.total;
    }
    onChange(names.join("\n"));
    setCut(total > MAX_NAMED_ENTRANTS);
  };
  return (
    <>
      <TextArea label={t("names")} rows={8} spellCheck={false} value={text} onChange={onChange} />
      <Button icon="person" disabled={action.busy} onClick={() => action.run(fill)}>
        {t("everybody")}
      </Button>
      {isCut && <Notice onClose={() => setCut(false)}>{t("topOnly", { most: MAX_NAMED_ENTRANTS })}</Notice>}
      <Refusal action={action} />
    </>
  );
}

/** The names in a typed or pasted list, each once. No tank's name holds a comma, a semicolon, a tab or a double quote. */
function tankNamesIn(text: string): string[] {
  const names = new Map<string, string>();
  for (const piece of normalized(text, "NFC").split(/[\n\r\t,;"]/)) {
    const name = piece.trim().replace(/\s+/g, " ");
    if (name && !names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
  }
  return [...names.values()];
}
