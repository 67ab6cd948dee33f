import "./status.css";
import type { ReactElement, ReactNode } from "react";
import type { ServerStatus } from "../../../api/admin.ts";
import { API_ROOT } from "../../../api/limits.ts";
import type { Language } from "../../../base/language.ts";
import { AddressChoice, QrCode, Unreachable, useReachableOrigin } from "../../online/invitation.tsx";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useInterval } from "../../ui/page-hooks.ts";
import { formatMoment, formatNumber, useLanguage } from "../../ui/strings.ts";
import { Heading, Stamp } from "../parts.tsx";
import { useStatusStrings } from "./strings.ts";

const REFRESH_MS = 5000;
const LITTLE_ROOM_BYTES = 500e6;

function formatBytes(bytes: number, language: Language): string {
  const [size, unit] = bytes >= 1e9 ? [1e9, "GB"] : bytes >= 1e6 ? [1e6, "MB"] : [1e3, "kB"];
  return `${formatNumber(bytes / size, language, bytes / size < 10 ? 1 : 0)}\u00a0${unit}`;
}

export function StatusPage(): ReactElement {
  const t = useStatusStrings();
  const answer = useAnswer("GET /admin/status");
  useInterval(() => answer.refetch({ cancelRefetch: false }), REFRESH_MS);
  return (
    <>
      <Heading title={t("title")} lead={answer.data ? `Caselle ${answer.data.version}` : "Caselle"} />
      {answer.data && answer.error && <Notice tone="error">{t("stale")}</Notice>}
      <Loaded answer={answer}>
        {(status) => (
          <>
            <Figures status={status} />
            <div className="status-columns">
              {status.backups ? <Backups backups={status.backups} /> : <Notice tone="warning">{t("off")}</Notice>}
              <Address />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

function Figures({
  status: { database, freeBytes, waiting, devices },
}: {
  readonly status: ServerStatus;
}): ReactElement {
  const t = useStatusStrings();
  const language = useLanguage();
  const figure = (title: string, value: string, note: ReactNode): ReactElement => (
    <div className="card">
      <dt className="caption">{title}</dt>
      <dd className="status-figure">{value}</dd>
      <dd className="small soft">{note}</dd>
    </div>
  );
  const isShort = freeBytes !== null && freeBytes < LITTLE_ROOM_BYTES;
  return (
    <dl className="status-figures">
      {figure(
        t("database"),
        formatBytes(database.bytes, language),
        database.kind === "sqlite" ? "SQLite" : "PostgreSQL",
      )}
      {figure(
        t("disk"),
        freeBytes === null ? "–" : formatBytes(freeBytes, language),
        isShort && <Stamp ink="red">{t("nearlyFull")}</Stamp>,
      )}
      {figure(
        t("waiting"),
        waiting.tournaments + waiting.leagueEntries === 0
          ? t("nothing")
          : formatNumber(waiting.tournaments + waiting.leagueEntries, language),
        t("waitingNote", waiting),
      )}
      {figure(t("devices"), formatNumber(devices, language), t("devicesNote"))}
    </dl>
  );
}

function Backups({ backups }: { readonly backups: NonNullable<ServerStatus["backups"]> }): ReactElement {
  const t = useStatusStrings();
  const language = useLanguage();
  const action = useAction();
  const { folder, days, lastAt, failure, files } = backups;
  return (
    <section className="card stack">
      <div className="row spread">
        <div role="status">
          <h2 className="row">
            {t("backups")}
            {(failure || lastAt) && <Stamp ink={failure ? "red" : "green"}>{t(failure ? "failing" : "working")}</Stamp>}
          </h2>
          <p>{lastAt ? t("last", { moment: formatMoment(lastAt, language) }) : t("noneYet")}</p>
        </div>
        <Button icon="save" disabled={action.busy} onClick={() => action.run((call) => call("POST /admin/backups"))}>
          {t("take")}
        </Button>
      </div>
      {failure && !action.error && (
        <Notice tone="error">
          {t("failed", { moment: formatMoment(failure.at, language), cause: failure.cause })}
        </Notice>
      )}
      <Refusal action={action} />
      <ul className="plain-list status-backups">
        {files.map(({ name, kind, takenAt, bytes }) => {
          const moment = formatMoment(takenAt, language);
          return (
            <li key={name}>
              <p>
                <b>{moment}</b> <span className="small soft">{`${t(kind)} · ${formatBytes(bytes, language)}`}</span>
              </p>
              <a
                className="button quiet icon-only"
                href={`${API_ROOT}/admin/backups/${name}`}
                download
                title={t("download", { moment })}
                aria-label={t("download", { moment })}
              >
                <Icon name="download" />
              </a>
              <ConfirmButton
                look="quiet"
                icon="trash"
                label={t("delete", { moment })}
                question={t("delete", { moment })}
                warning={t("deleteHelp")}
                action={t("deleteForGood")}
                onConfirm={() => action.run((call) => call("DELETE /admin/backups/:name", { params: { name } }))}
              />
            </li>
          );
        })}
      </ul>
      <p className="small soft">
        {t("kept", { count: days })} <code>{folder}</code>. {t("keepOne")}
      </p>
    </section>
  );
}

function Address(): ReactElement {
  const t = useStatusStrings();
  const origin = useReachableOrigin();
  return (
    <section className="card invitation">
      <h2>{t("address")}</h2>
      {origin && (
        <>
          <QrCode url={origin} />
          <b className="invitation-url">{origin}</b>
          <AddressChoice />
        </>
      )}
      {origin === null && <Unreachable />}
    </section>
  );
}
