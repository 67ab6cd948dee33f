import "../goose/table/table.css";
import "./online.css";
import type { ReactElement } from "react";
import { Link, useParams } from "react-router";
import { tidyCode } from "../../api/codes.ts";
import { CODE_LENGTH, TABLE_HOURS } from "../../api/limits.ts";
import { ArtIcon } from "../goose/board/art.tsx";
import { useLocalStrings } from "../goose/local/strings.ts";
import { LineDown, sentenceOf } from "../online/states.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { Notice } from "../ui/notice.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { SeatDialog } from "./ask-for-seat.tsx";
import { CodeForm } from "./code-form.tsx";
import { OnlineGame } from "./online-game.tsx";
import { useOnlineTableStrings } from "./strings.ts";
import { TableNews } from "./table-news.tsx";
import { useTable } from "./use-table.ts";
import { WaitingRoom } from "./waiting-room.tsx";

export default function OnlinePage(): ReactElement {
  const code = tidyCode(useParams().code ?? "");
  return code.length === CODE_LENGTH ? <FollowedTable key={code} code={code} /> : <NoTable wasSeen={false} />;
}

function FollowedTable({ code }: { readonly code: string }): ReactElement {
  const common = useCommonStrings();
  const { visit, error, isGone, isDown } = useTable(code);
  if (isGone) return <NoTable wasSeen={visit !== undefined} />;
  if (!visit) {
    return (
      <div className="page">
        {error ? (
          <Notice tone="error">{sentenceOf(error)}</Notice>
        ) : (
          <p className="loading soft">{common("loading")}</p>
        )}
      </div>
    );
  }
  return (
    <>
      <TableNews visit={visit} />
      {visit.table.status === "waiting" ? <WaitingRoom visit={visit} /> : <OnlineGame visit={visit} />}
      <SeatDialog visit={visit} />
      <LineDown isDown={isDown} />
    </>
  );
}

function NoTable({ wasSeen }: { readonly wasSeen: boolean }): ReactElement {
  const t = useOnlineTableStrings();
  const local = useLocalStrings();
  const title = t(wasSeen ? "closed" : "noTable");
  usePageTitle(title);
  return (
    <div className="page stack goose-no-table">
      <ArtIcon name="well" />
      <div className="stack" role="alert">
        <h1>{title}</h1>
        <p>{t(wasSeen ? "closedHelp" : "noTableHelp", { hours: TABLE_HOURS })}</p>
      </div>
      <CodeForm />
      <Link className="button" to="/goose/new">
        {local("newGame")}
      </Link>
    </div>
  );
}
