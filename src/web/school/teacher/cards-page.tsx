import type { ReactElement } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";
import { classPath, keepCards, workingCards } from "./issued-cards.ts";
import { LoginCards } from "./login-cards.tsx";
import { useDashboard } from "./use-class.ts";

export function CardsPage(): ReactElement {
  const t = useSchoolStrings();
  usePageTitle(t("cards"));
  const id = Number(useParams().id);
  const only = Number(useSearchParams()[0].get("pupil"));
  const action = useAction();
  const reissue = async (call: Caller): Promise<void> =>
    keepCards(id, (await call("POST /classes/:id/cards", { params: { id } })).cards);
  return (
    <div className="page stack cards-page">
      <Loaded answer={useDashboard(id)}>
        {({ name, pupils }) => {
          const cards = workingCards(pupils).filter(({ pupilId }) => !only || pupilId === only);
          return (
            <>
              <div className="stack not-printed">
                <h1>{`${t("cards")}: ${name}`}</h1>
                <p className="soft">{t(cards.length > 0 ? "cardsHelp" : "noCards")}</p>
                <div className="row">
                  {cards.length > 0 && (
                    <Button look="primary" icon="print" onClick={() => print()}>
                      {t("print")}
                    </Button>
                  )}
                  <Link className="button" to={classPath(id)}>
                    {t("toDashboard")}
                  </Link>
                  {!only && (
                    <ConfirmButton
                      icon="again"
                      question={t("reissueAll")}
                      warning={t("reissueHelp")}
                      action={t("reissueAll")}
                      onConfirm={() => action.run(reissue)}
                    >
                      {t("reissueAll")}
                    </ConfirmButton>
                  )}
                </div>
                <Refusal action={action} />
              </div>
              <LoginCards cards={cards} className={name} />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
