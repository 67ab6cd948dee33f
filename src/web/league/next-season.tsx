import { type ReactElement, useState } from "react";
import type { League } from "../../api/league.ts";
import { MAX_SEASON_FIELDS } from "../../api/tournament-limits.ts";
import { MAX_LEVEL } from "../../tanks/field/figures.ts";
import { usePublishedFields } from "../online/published-fields.ts";
import { useAction, type Work } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { FieldTiles } from "../tournament/form.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/inputs.tsx";
import { ifNumbersFit, NumberInput } from "../ui/number-input.tsx";
import { useLeagueStrings } from "./strings.ts";

/** For an administrator or a teacher: the next season's level and fields, and starting it early. */
export function NextSeason({
  season,
  onClose,
}: Pick<League, "season"> & { readonly onClose: () => void }): ReactElement {
  const t = useLeagueStrings();
  const action = useAction();
  const published = usePublishedFields();
  const [level, setLevel] = useState(season.next.level);
  const [ticked, setTicked] = useState(season.next.fields ?? []);
  const [isAsking, setAsking] = useState(false);
  const fields = ticked.filter((id) => published.data?.some((each) => each.id === id));
  const body = { classId: season.classId ?? undefined, level, fields: fields.length > 0 ? fields : undefined };
  const finish = (work: Work): void => void action.run((call) => work(call).then(onClose));
  // What was chosen ahead and has been unticked since must not count.
  const start: Work = (call) => call("PUT /league/next", { body }).then(() => call("POST /league/seasons", { body }));
  return (
    <Dialog wide title={t("manage")} onClose={onClose}>
      <p className="small soft">{t("choiceHelp")}</p>
      <div className="row">
        <Checkbox checked={level !== undefined} onChange={(isOn) => setLevel(isOn ? season.level : undefined)}>
          {t("chooseLevel")}
        </Checkbox>
        {level !== undefined && (
          <NumberInput label={t("levelInput")} hideLabel least={1} most={MAX_LEVEL} value={level} onChange={setLevel} />
        )}
      </div>
      <FieldTiles choices={published} chosen={fields} most={MAX_SEASON_FIELDS} onChange={setTicked} />
      <Refusal action={action} />
      <div className="row">
        <Button
          look="primary"
          disabled={action.busy}
          onClick={ifNumbersFit(() => finish((call) => call("PUT /league/next", { body })))}
        >
          {t("saveNext")}
        </Button>
        <Button disabled={action.busy} onClick={ifNumbersFit(() => setAsking(true))}>
          {t("startNow")}
        </Button>
      </div>
      {isAsking && (
        <Confirm
          title={t("startNow")}
          action={t("startNow")}
          onConfirm={() => finish(start)}
          onClose={() => setAsking(false)}
        >
          {t("startHelp")}
        </Confirm>
      )}
    </Dialog>
  );
}
