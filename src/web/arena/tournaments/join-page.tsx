import type { ReactElement } from "react";
import { useNavigate, useParams } from "react-router";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { BackLink, Banner, Terms } from "../../tournament/parts.tsx";
import { Button } from "../../ui/button.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { bareCode, JoinForm } from "../lobbies/join-form.tsx";
import { TOURNAMENTS_PATH, tournamentPath } from "./paths.ts";
import { useHostingStrings, useTitle } from "./strings.ts";

/** Where the QR code leads. Following a link enters nobody: that takes a tap. */
export function JoinPage(): ReactElement {
  const t = useHostingStrings();
  const titleOf = useTitle();
  usePageTitle(t("invited"));
  const navigate = useNavigate();
  const action = useAction();
  const player = useAnswer("GET /me").data?.player;
  const code = bareCode(useParams().code ?? "");
  const answer = useAnswer("GET /tournaments/join/:code", { params: { code } });
  const join = async (call: Caller): Promise<void> => navigate(await enter(call, code), { replace: true });
  return (
    <div className="page stack arena-narrow">
      <BackLink to={TOURNAMENTS_PATH}>{t("title")}</BackLink>
      <div className="card stack">
        <Banner title={answer.data ? titleOf(answer.data) : t("invited")}>
          {answer.data && <Terms tournament={answer.data} />}
        </Banner>
        <Loaded answer={answer}>
          {({ owner }) => (
            <>
              <p>
                {!owner.mine && t("hostedBy", { name: owner.name })} {player && t("joinAs", { name: player.tank.name })}
              </p>
              <Refusal action={action} />
              <Button look="primary" disabled={action.busy} onClick={() => action.run(join)}>
                {t("join")}
              </Button>
            </>
          )}
        </Loaded>
        {answer.error?.problem.status === 404 && <JoinByCode />}
      </div>
    </div>
  );
}

export function JoinByCode(): ReactElement {
  const t = useHostingStrings();
  const navigate = useNavigate();
  const action = useAction();
  const join = (code: string): void => void action.run(async (call) => navigate(await enter(call, code)));
  return (
    <>
      <JoinForm label={t("code")} submitLabel={t("join")} onJoin={join} />
      <Refusal action={action} />
    </>
  );
}

/** Returns the path of the tournament's page. */
async function enter(call: Caller, code: string): Promise<string> {
  const { id } = await call("POST /tournaments/join", { body: { code } });
  return tournamentPath(id);
}
