import "./online.css";
import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { FullBoard, Level } from "../../goose/index.ts";
import { call } from "../online/client.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { useStore } from "../ui/storage.ts";
import { CodeForm } from "./code-form.tsx";
import { CodeArt, PhonesArt } from "./door-art.tsx";
import { keepKey, keyringStore, pathOfTable } from "./keys.ts";
import { useRoomStrings } from "./strings.ts";
import { useTableAnswer } from "./use-table.ts";

const TABLES_LISTED = 3;

/** The ways to a table on the server: open one, join one, or go back to one. */
export function Doorway({ level, board }: { readonly level: Level; readonly board: FullBoard }): ReactElement {
  const t = useRoomStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [{ keys }] = useStore(keyringStore);
  const [joining, setJoining] = useState(false);
  const open = async (): Promise<void> => {
    const table = await call("POST /tables", { body: { level, board: { ...board }, waiting: true } });
    keepKey(table);
    await navigate(pathOfTable(table.code));
  };
  return (
    <>
      <div className="goose-doors">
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
      {keys.slice(0, TABLES_LISTED).map(({ code }) => (
        <WayBack key={code} code={code} />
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

function WayBack({ code }: { readonly code: string }): ReactElement | null {
  const t = useRoomStrings();
  const { data: table, isError } = useTableAnswer(code);
  if (!table || isError) return null;
  return (
    <Link className="goose-way-back" to={pathOfTable(code)}>
      <b>{t("backTo", { code })}</b>
      <bdi className="soft">{table.seats.map(({ name }) => name).join(", ")}</bdi>
      <Icon name="next" />
    </Link>
  );
}
