import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import { at } from "../../../base/errors.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { call } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import type { Draft } from "../../tanks/drafts.ts";
import { Button } from "../../ui/button.tsx";
import { copyToGarage } from "./draft-offer.tsx";
import { useGarageStrings } from "./strings.ts";

/** For a signed-in player in the workshop: sends a browser draft to the garage, and makes it the active one. */
export default function ActivateDraft({ draft }: { readonly draft: Draft }): ReactElement | null {
  const t = useGarageStrings();
  const action = useAction();
  const navigate = useNavigate();
  const player = useAnswer("GET /me").data?.player;
  if (!player) return null;
  const activate = async (): Promise<void> => {
    // A strategy of that name gets a new version, unless that would discard its unsaved work.
    const { strategies } = await call("GET /strategies");
    const namesake = strategies.findLast(({ name, hasDraft }) => name === draft.name && !hasDraft);
    const id = namesake?.id ?? at(await copyToGarage([draft]), 0);
    const { revision } = namesake ?? (await call("GET /strategies/:id", { params: { id } }));
    await call("PATCH /strategies/:id", { params: { id }, body: { revision, source: draft.source } });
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
