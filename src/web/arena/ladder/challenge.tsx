import type { ReactElement } from "react";
import { type Location, useLocation, useNavigate } from "react-router";
import type { Challenge, FriendlyReason } from "../../../api/ladder.ts";
import type { Caller } from "../../online/client.ts";
import { Press } from "../../online/press.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLadderStrings } from "./strings.ts";

export function Stakes(props: {
  readonly ranked: boolean;
  readonly friendlyReasons: readonly FriendlyReason[];
}): ReactElement {
  const t = useLadderStrings();
  const kind = props.ranked ? "ranked" : "friendly";
  return (
    <>
      <span className={`arena-tag ${kind}`}>{t(kind)}</span>{" "}
      {[t(`${kind}Help`), ...props.friendlyReasons.map((reason) => t(reason))].join(" ")}
    </>
  );
}

const pressesByVisit = new WeakMap<Location, Map<string, Press>>();

/**
 * A challenge whose answer was lost is the same press for as long as the player stays on the page, even if its dialog
 * is closed and opened again. Whoever leaves may have watched that battle or changed their rules, and gets a new one.
 */
function pressOf(visit: Location, { kind, opponent }: Challenge): Press {
  const presses = pressesByVisit.get(visit) ?? new Map<string, Press>();
  const button = JSON.stringify([kind, opponent]);
  const press = presses.get(button) ?? new Press({ hasForm: false });
  pressesByVisit.set(visit, presses.set(button, press));
  return press;
}

/** Says what is at stake, and fights on those terms only. */
export function FightButton({
  challenge,
  label,
}: {
  readonly challenge: Challenge;
  readonly label: string;
}): ReactElement {
  const t = useLadderStrings();
  const navigate = useNavigate();
  const action = useAction(pressOf(useLocation(), challenge));
  const fight = async (call: Caller, expectRanked: boolean): Promise<void> => {
    const { id } = await call("POST /battles", { body: { ...challenge, expectRanked } });
    await navigate(`/arena/battles/${id}`, { state: { isFresh: true } });
  };
  return (
    <Loaded answer={useAnswer("GET /battles/preview", { query: challenge })}>
      {(preview) => (
        <>
          {preview.opponent && <p>{t("versus", preview.opponent)}</p>}
          <p className="small">
            <Stakes {...preview} /> {preview.houseTanks > 0 && t("houseSteps", { count: preview.houseTanks })}
          </p>
          <Refusal action={action} />
          <Button
            look="primary"
            size="large"
            icon="target"
            disabled={action.busy}
            onClick={() => action.run((call) => fight(call, preview.ranked))}
          >
            {label}
          </Button>
        </>
      )}
    </Loaded>
  );
}

export function ChallengeDialog({
  opponent,
  onClose,
}: {
  readonly opponent: string;
  readonly onClose: () => void;
}): ReactElement {
  const t = useLadderStrings();
  return (
    <Dialog title={t("challengeTank", { name: opponent })} onClose={onClose}>
      <FightButton key={opponent} challenge={{ opponent }} label={t("fightNow")} />
    </Dialog>
  );
}
