import { type ReactElement, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { call } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { CodeInput } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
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
        <JoinForm given={useParams().code} />
      </div>
    </div>
  );
}

export function JoinForm({ given }: { readonly given?: string | undefined }): ReactElement {
  const t = useTournamentStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [typed, setTyped] = useState(given ?? "");
  const join = async (): Promise<void> => {
    const code = typed.replace(/[^\p{L}\d]/gu, "").slice(0, 20) || "-";
    const { id } = await call("POST /tournaments/join", { body: { code } });
    await navigate(tournamentPath(id), { replace: given !== undefined });
  };
  return (
    <>
      <form className="arena-inline" action={() => void action.run(join)}>
        <CodeInput label={t("code")} className="cup-code" required maxLength={20} value={typed} onChange={setTyped} />
        <Button type="submit" look="primary">
          {t("join")}
        </Button>
      </form>
      <Refusal action={action} />
    </>
  );
}
