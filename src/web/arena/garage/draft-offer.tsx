import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import { call } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { type Draft, draftStore, isOwnWork } from "../../tanks/drafts.ts";
import { Button } from "../../ui/button.tsx";
import { defineStore, useStore } from "../../ui/storage.ts";
import { useGarageStrings } from "./strings.ts";

/** The drafts that each account was already offered, as "account:draft:when it was made". */
const offeredStore = defineStore<readonly string[]>({
  key: "arena.offered",
  version: 1,
  initial: () => [],
  read: (stored) => (Array.isArray(stored) ? stored : undefined),
});

export async function copyToGarage(drafts: readonly Pick<Draft, "name" | "source" | "versions">[]): Promise<number[]> {
  const strategies = drafts.map(({ name, source, versions }) => ({ name, source, versions: [...versions] }));
  return (await call("POST /strategies/import", { body: { strategies } })).ids;
}

/** Offers to take over what was made in the workshop without an account. The drafts stay in the browser too. */
export function DraftOffer({ player }: { readonly player: Player }): ReactElement | null {
  const t = useGarageStrings();
  const action = useAction();
  const navigate = useNavigate();
  const [offered, setOffered] = useStore(offeredStore);
  const keyOf = ({ id, versions }: Draft): string => `${player.account.id}:${id}:${versions[0]?.savedAt}`;
  const drafts = useStore(draftStore)[0].strategies.filter(
    (draft) => isOwnWork(draft) && !offered.includes(keyOf(draft)),
  );
  // On a school computer, the browser's drafts are somebody else's.
  if (drafts.length === 0 || player.className) return null;
  const settle = (): void => setOffered([...offered, ...drafts.map(keyOf)]);
  const takeOver = async (): Promise<void> => {
    await copyToGarage(drafts);
    settle();
    await navigate("/arena/garage");
  };
  return (
    <div className="card stack arena-news">
      <p>
        <b>{t("offer", { count: drafts.length })}</b>
      </p>
      <Refusal action={action} />
      <div className="row">
        <Button icon="copy" disabled={action.busy} onClick={() => action.run(takeOver)}>
          {t("takeOver")}
        </Button>
        <Button look="quiet" onClick={settle}>
          {t("notMine")}
        </Button>
      </div>
    </div>
  );
}
