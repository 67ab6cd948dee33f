import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import type { StrategySummary } from "../../../api/garage.ts";
import { at } from "../../../base/errors.ts";
import { distinctNames } from "../../../tanks/battle/narrate.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { call } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import type { Draft } from "../../tanks/drafts.ts";
import { Button } from "../../ui/button.tsx";
import { copyToGarage } from "./draft-offer.tsx";
import { useGarageStrings } from "./strings.ts";

/** The copy that this very draft left in the garage, known by when it was first saved. A name proves nothing. */
async function earlierCopy(draft: Draft, strategies: readonly StrategySummary[]): Promise<StrategySummary | undefined> {
  for (const strategy of strategies
    .filter(({ name, hasDraft }) => name.startsWith(draft.name) && !hasDraft)
    .reverse()) {
    const { versions } = await call("GET /strategies/:id/versions", { params: { id: strategy.id } });
    if (versions[0]?.savedAt === draft.versions[0]?.savedAt) return strategy;
  }
  return undefined;
}

/** For a signed-in player in the workshop: sends a browser draft to the garage, and makes it the active one. */
export default function ActivateDraft({ draft }: { readonly draft: Draft }): ReactElement | null {
  const t = useGarageStrings();
  const action = useAction();
  const navigate = useNavigate();
  const player = useAnswer("GET /me").data?.player;
  if (!player) return null;
  const activate = async (): Promise<void> => {
    const { strategies } = await call("GET /strategies");
    const copy = await earlierCopy(draft, strategies);
    const name = distinctNames([...strategies.map((each) => each.name), draft.name]).at(-1) ?? draft.name;
    const id = copy?.id ?? at(await copyToGarage([{ ...draft, name }]), 0);
    if (copy)
      await call("PATCH /strategies/:id", { params: { id }, body: { revision: copy.revision, source: draft.source } });
    await call("PUT /me/active-strategy", { body: { id } });
    await navigate(`/arena/garage/${id}`);
  };
  return (
    <>
      <Button
        look="primary"
        disabled={action.busy || readStrategy(draft.source, 1).errors.length > 0}
        onClick={() => action.run(activate)}
      >
        {t("use")}
      </Button>
      <p className="small soft">{t("useHelp", { tank: player.tank.name })}</p>
      <Refusal action={action} />
    </>
  );
}
