import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import { MIN_ENTRANTS, OPEN_TOURNAMENT_DAYS } from "../../../api/tournament-limits.ts";
import type { Tournament } from "../../../api/tournaments.ts";
import { workshopPath } from "../../../shared/work/paths.ts";
import type { Caller } from "../../online/client.ts";
import { Invitation } from "../../online/invitation.tsx";
import { usePublishedFields } from "../../online/published-fields.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { type Settings, SettingsInputs } from "../../tournament/form.tsx";
import { Frame } from "../../tournament/frame.tsx";
import { Roster } from "../../tournament/roster.tsx";
import { useTournamentStrings } from "../../tournament/strings.ts";
import type { TournamentView } from "../../tournament/view.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { UnsavedEdits } from "../ladder/unsaved-edits.tsx";
import { joinPath, TOURNAMENTS_PATH } from "./paths.ts";
import { useHostingStrings } from "./strings.ts";

interface Props {
  readonly tournament: Tournament & TournamentView;
}

export function WaitingRoom({ tournament }: Props): ReactElement {
  const t = useHostingStrings();
  const { code } = tournament;
  return (
    <Frame tournament={tournament}>
      <div className="arena-columns tournament-waiting">
        <Controls tournament={tournament} />
        <div className="stack">
          {code && (
            <div className="card">
              <Invitation code={code} path={joinPath(code)} />
            </div>
          )}
          <p className="small soft">{t("expires", { days: OPEN_TOURNAMENT_DAYS })}</p>
        </div>
        <Entrants tournament={tournament} />
      </div>
    </Frame>
  );
}

function Controls({ tournament }: Props): ReactElement {
  const t = useHostingStrings();
  const shared = useTournamentStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [isEditing, setEditing] = useState(false);
  const strategy = useAnswer("GET /me").data?.player?.activeStrategy;
  const { id, code, owner, entrants } = tournament;
  const isIn = entrants.some(({ mine }) => mine);
  const isShort = entrants.length < MIN_ENTRANTS;
  const leave = async (call: Caller): Promise<void> => {
    await call("DELETE /tournaments/:id/me", { params: { id } });
    if (!owner.mine) await navigate(TOURNAMENTS_PATH);
  };
  return (
    <div className="card stack">
      {owner.mine ? (
        <Button
          look="primary"
          size="large"
          icon="play"
          disabled={isShort || action.busy}
          onClick={() => action.run((call) => call("POST /tournaments/:id/start", { params: { id } }))}
        >
          {shared("start")}
        </Button>
      ) : (
        <h2>{t("waitForHost", { name: owner.name })}</h2>
      )}
      <Refusal action={action} />
      <p className="small soft">{t(owner.mine && isShort ? "needsTwo" : "freezes")}</p>
      {isIn && strategy && (
        <p>
          {t("yourStrategy")} <Link to={workshopPath(strategy.id)}>{strategy.name}</Link>
        </p>
      )}
      {isIn && <UnsavedEdits strategy={strategy} />}
      <div className="row">
        {owner.mine && (
          <Button size="compact" icon="settings" onClick={() => setEditing(true)}>
            {t("edit")}
          </Button>
        )}
        {isIn && (
          <Button size="compact" onClick={() => action.run(leave)}>
            {t("withdraw")}
          </Button>
        )}
        {!isIn && code && (
          <Button
            size="compact"
            onClick={() => action.run((call) => call("POST /tournaments/join", { body: { code } }))}
          >
            {t("enterMine")}
          </Button>
        )}
      </div>
      {isEditing && (
        <SettingsDialog tournament={tournament} onSaved={action.dismiss} onClose={() => setEditing(false)} />
      )}
    </div>
  );
}

function Entrants({ tournament: { id, owner, entrants } }: Props): ReactElement {
  const t = useHostingStrings();
  const action = useAction();
  const remove = (entrant: number): Promise<void> =>
    action.run((call) => call("DELETE /tournaments/:id/entrants/:entrant", { params: { id, entrant } }));
  return (
    <Roster entrants={entrants} onRemove={owner.mine ? remove : undefined}>
      <Refusal action={action} />
      {entrants.length === 0 && <p className="soft">{t("nobodyYet")}</p>}
    </Roster>
  );
}

interface SettingsDialogProps extends Props {
  readonly onSaved: () => void;
  readonly onClose: () => void;
}

function SettingsDialog({
  tournament: { id, name, level, fields },
  onSaved,
  onClose,
}: SettingsDialogProps): ReactElement {
  const t = useHostingStrings();
  const action = useAction();
  const published = usePublishedFields();
  const [settings, setSettings] = useState<Settings<number>>({
    name: name ?? "",
    level,
    fields: fields.flatMap((field) => field.id ?? []),
  });
  // A field that has been retired since has no tile to untick.
  const kept = settings.fields.filter((chosen) => published.data?.some((field) => field.id === chosen) ?? true);
  const save = async (call: Caller): Promise<void> => {
    await call("PATCH /tournaments/:id", { params: { id }, body: { ...settings, fields: kept } });
    onSaved();
    onClose();
  };
  return (
    <Dialog title={t("edit")} onClose={onClose}>
      <SettingsInputs choices={published} settings={{ ...settings, fields: kept }} onChange={setSettings} />
      <Refusal action={action} />
      <Button look="primary" onClick={ifNumbersFit(() => action.run(save))}>
        {t("save")}
      </Button>
    </Dialog>
  );
}
