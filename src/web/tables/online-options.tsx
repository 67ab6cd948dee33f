import "./online.css";
import { type ReactElement, useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { MAX_TABLE_THROWS } from "../../api/limits.ts";
import type { FullBoard, Level } from "../../goose/index.ts";
import { WayBack } from "../goose/local/stored-game.tsx";
import type { Caller } from "../online/client.ts";
import { useAction, useAnswer } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { playerColour, playerShape } from "../ui/emblem.tsx";
import { useStore } from "../ui/storage.ts";
import { CodeForm } from "./code-form.tsx";
import { forgetKey, keyringStore, pathOfTable, type TableKey } from "./keys.ts";
import { openTable } from "./open-table.tsx";
import { useOnlineTableStrings } from "./strings.ts";

const TABLES_LISTED = 3;
const NO_MOVES = { since: MAX_TABLE_THROWS };

/** The ways to a table on the server: open one, join one, or go back to one. */
export function OnlineOptions({
  level,
  board,
  choice,
}: {
  level: Level;
  board: FullBoard;
  choice: boolean;
}): ReactElement {
  const t = useOnlineTableStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [{ keys }] = useStore(keyringStore);
  const [joining, setJoining] = useState(false);
  const open = async (call: Caller): Promise<void> => {
    await navigate(await openTable(call, { level, board: { ...board }, choice, waiting: true }));
  };
  return (
    <>
      <div className="goose-online-options">
        <Button disabled={action.busy} onClick={() => void action.run(open)}>
          <PhonesArt />
          {t("withPhones")}
        </Button>
        <Button onClick={() => setJoining(true)}>
          <CodeArt />
          {t("withCode")}
        </Button>
      </div>
      <Refusal action={action} />
      {keys.slice(0, TABLES_LISTED).map((key) => (
        <KnownTable key={key.code} {...key} />
      ))}
      {joining && (
        <Dialog title={t("withCode")} onClose={() => setJoining(false)}>
          <p>{t("whereIsCode")}</p>
          <CodeForm />
        </Dialog>
      )}
    </>
  );
}

/** It throws away a key that opens nothing any more. */
function KnownTable({ code, token }: TableKey): ReactElement | null {
  const t = useOnlineTableStrings();
  const { data: table, error } = useAnswer("GET /tables/:code", { params: { code }, query: NO_MOVES, token });
  const isGone = error?.problem.status === 404;
  useEffect(() => {
    if (isGone) forgetKey(code);
  }, [isGone, code]);
  if (!table || error) return null;
  return (
    <WayBack to={pathOfTable(code)} players={table.seats}>
      {t("backTo", { code })}
    </WayBack>
  );
}

function Phone({ emblem, transform }: { readonly emblem: number; readonly transform: string }): ReactElement {
  return (
    <g transform={transform}>
      <rect x="-9" y="-15" width="18" height="30" rx="3.5" />
      <path d="M-2.5 11.5h5" />
      <path d={playerShape(emblem)} transform="translate(0 -2) scale(.6)" fill={playerColour(emblem)} />
    </g>
  );
}

function PhonesArt(): ReactElement {
  return (
    <svg className="goose-option-art" viewBox="0 0 44 40" aria-hidden="true">
      <Phone emblem={2} transform="translate(14 19) rotate(-12)" />
      <Phone emblem={0} transform="translate(30 21) rotate(10)" />
    </svg>
  );
}

/** An admission ticket. */
function CodeArt(): ReactElement {
  return (
    <svg className="goose-option-art" viewBox="0 0 44 40" aria-hidden="true">
      <g transform="translate(22 20) rotate(-12)">
        <path d="M-19-11h38v7a4 4 0 0 0 0 8v7h-38v-7a4 4 0 0 0 0-8z" fill="var(--print-gold)" />
        <rect x="-11" y="-6" width="22" height="12" rx="1.5" />
        <path d="M-6-2v4M-2-2v4M2-2v4M6-2v4" />
      </g>
    </svg>
  );
}
