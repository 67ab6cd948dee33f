import type { ReactElement, ReactNode } from "react";
import { type DuelResult, shareOf } from "../../../tanks/duel/duel.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLasting } from "../../ui/page-hooks.ts";
import { defineStore, useStore } from "../../ui/storage.ts";
import type { ScoreReply } from "../../workers/jobs/score.ts";
import { RuleList } from "../coach/rule-list.tsx";
import { Change, Method, ScoreBar } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { type Choices, isHouse } from "./choices.ts";
import { FieldButtons, FieldLine } from "./field-shares.tsx";
import { isBeaten, type Row, resultIn, worstOutcome } from "./rows.ts";
import { useWorkshopStrings } from "./strings.ts";
import type { ReadMatchup } from "./use-matchup.ts";

const NOTICEABLE_MS = 400;

/** Whoever has asked for the details goes on getting them. */
const detailsStore = defineStore<boolean>({
  key: "tanks.details",
  version: 1,
  initial: () => false,
  read: (stored) => stored === true,
});

interface ScorePanelProps {
  readonly reply: ScoreReply | undefined;
  /** The reply is for earlier rules, or another level. */
  readonly isOutdated: boolean;
  readonly hasErrors: boolean;
  /** Those that the reply is about. */
  readonly rows: readonly Row[];
  readonly read: ReadMatchup;
  readonly onChange: (choices: Choices) => void;
  readonly onWatch: (row: Row) => void;
  readonly onDrop: (key: string) => void;
  /** The ways to look closer. */
  readonly children: ReactNode;
}

/** How many opponents are beaten and, on request, the score against each. */
export function ScorePanel(props: ScorePanelProps): ReactElement {
  const { reply, isOutdated, hasErrors, rows, read, onChange, onWatch, onDrop, children } = props;
  const t = useWorkshopStrings();
  const shared = useTankStrings();
  const [isOpen, setOpen] = useStore(detailsStore);
  const isSlow = useLasting(isOutdated, NOTICEABLE_MS);
  const countsOf = (name: string, { wins, draws, losses }: DuelResult): string =>
    t("row", { name, wins, draws, losses });
  const results = rows.map((row) => resultIn(row, reply?.now));
  const [first] = read.opponents;
  const place = rows.findIndex(({ name }) => name === first?.name);
  const [chosen, chosenScore] = [rows[place], results[place]];
  const beaten = results.map(isBeaten);
  const isMelee = read.opponents.length > 1;
  const hasSeveralFields = read.fields.length > 1;
  return (
    <details
      className={classes("score card", isSlow && "outdated")}
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && setOpen(open)}
    >
      <summary>
        {isMelee
          ? t("meleeSample")
          : reply
            ? t("beaten", { count: beaten.filter(Boolean).length, all: rows.length })
            : t("againstEach")}
        <span className="score-pips" aria-hidden="true">
          {rows.map(({ name }, index) => (
            <i key={name} className={classes(beaten[index] && "beaten")}>
              {beaten[index] && <Icon name="check" />}
            </i>
          ))}
        </span>
        {hasSeveralFields && !isOpen && <FieldLine {...{ read, reply }} />}
      </summary>
      <section className="stack" aria-label={t("againstEach")}>
        <ul className="plain-list" aria-busy={isOutdated}>
          {rows.map((row, index) => {
            const { name, title, summary = title } = row;
            const [score, saved] = [results[index], resultIn(row, reply?.saved)];
            const label = score && `${countsOf(title, score)} ${t(worstOutcome(score))}`;
            return (
              <li key={name} className={classes("score-row", index === place && "chosen")}>
                <button
                  type="button"
                  aria-label={label}
                  title={`${summary}\n${label ?? ""}`}
                  onClick={() => onWatch(row)}
                >
                  <span>
                    <bdi>{title}</bdi>
                    {beaten[index] && <Icon name="check" />}
                  </span>
                  <ScoreBar score={score ?? { wins: 0, draws: 0, losses: 0 }} />
                </button>
                {score && saved && <Change gain={shareOf(score) - shareOf(saved)} />}
              </li>
            );
          })}
        </ul>
        <p className="score-counts figures">{chosen && chosenScore && countsOf(chosen.title, chosenScore)}</p>
        {first && !isHouse(first.name) && (
          <details className="small">
            <summary>{t("itsRules")}</summary>
            <RuleList strategy={first.strategy} />
            <Button size="compact" icon="close" onClick={() => onDrop(first.name)}>
              {t("dropRival")}
            </Button>
          </details>
        )}
        {hasSeveralFields && <FieldButtons {...{ read, reply, onChange }} />}
        <p className="score-key soft">
          {(["wins", "draws", "losses"] as const).map((key) => (
            <span key={key} className={key}>
              % {t(key)}
            </span>
          ))}
          <span>{t("sinceSaved")}</span>
        </p>
        <p className="score-method soft">
          {hasErrors ? (
            t(reply ? "stale" : "noScore")
          ) : reply && !isSlow ? (
            <>
              <Method results={reply.now.flat()} isMelee={isMelee} /> {t("scoreHelp")}
            </>
          ) : (
            shared("working")
          )}
        </p>
        <div className="probes">{children}</div>
      </section>
    </details>
  );
}
