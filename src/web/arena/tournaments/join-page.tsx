import type { ReactElement } from "react";
import { useNavigate, useParams } from "react-router";
import { call } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { JoinForm } from "../lobbies/join-form.tsx";
import { Trophy } from "./art.tsx";
import { BackLink } from "./parts.tsx";
import { TOURNAMENTS_PATH, tournamentPath } from "./paths.ts";
import { useTournamentStrings } from "./strings.ts";

/** Where the QR code leads. Following a link enters nobody: that takes a tap. */
export function JoinPage(): ReactElement {
  const t = useTournamentStrings();
  usePageTitle(t("invited"));
  const player = useAnswer("GET /me").data?.player;
  return (
    <div className="page stack arena-narrow">
      <BackLink to={TOURNAMENTS_PATH}>{t("title")}</BackLink>
      <div className="card stack">
        <header className="cup-banner">
          <Trophy />
          <h1>{t("invited")}</h1>
        </header>
        {player && <p>{t("joinAs", { name: player.tank.name })}</p>}
        <JoinByCode given={useParams().code} />
      </div>
    </div>
  );
}

export function JoinByCode({ given }: { readonly given?: string | undefined }): ReactElement {
  const t = useTournamentStrings();
  const navigate = useNavigate();
  const action = useAction();
  const join = async (code: string): Promise<void> => {
    const { id } = await call("POST /tournaments/join", { body: { code } });
    await navigate(tournamentPath(id), { replace: given !== undefined });
  };
  return (
    <>
      <JoinForm
        label={t("code")}
        submitLabel={t("join")}
        given={given}
        onJoin={(code) => void action.run(() => join(code))}
      />
      <Refusal action={action} />
    </>
  );
}
