import { type ReactElement, useRef } from "react";
import { useNavigate } from "react-router";
import type { Challenge, FriendlyReason } from "../../../api/ladder.ts";
import { call } from "../../online/client.ts";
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
  const action = useAction();
  const terms = useRef(false);
  const fight = async (isRanked: boolean): Promise<void> => {
    // A battle whose answer was lost may itself have changed the stakes, and only the same request finds it again.
    if (action.error?.problem.status !== 0) terms.current = isRanked;
    const { id } = await call("POST /battles", { body: { ...challenge, expectRanked: terms.current } });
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
            onClick={() => action.run(() => fight(preview.ranked))}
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
      <FightButton challenge={{ opponent }} label={t("fightNow")} />
    </Dialog>
  );
}
