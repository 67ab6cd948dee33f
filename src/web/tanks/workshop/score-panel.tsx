import type { ReactElement, ReactNode } from "react";
import { shareOf } from "../../../tanks/duel/duel.ts";
import type { OpponentScore, Outcome } from "../../../tanks/duel/score.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLasting } from "../../ui/page-hooks.ts";
import { defineStore, useStore } from "../../ui/storage.ts";
import type { ScoreReply } from "../../workers/jobs/score.ts";
import { RuleList } from "../coach/rule-list.tsx";
import { Change, Method, ScoreBar } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { isBeaten } from "./desk.tsx";
import { isHouse } from "./matchup.ts";
import { useWorkshopStrings } from "./strings.ts";
import type { Rival } from "./use-matchup.ts";

const NOTICEABLE_MS = 400;

/** Whoever has asked for the details goes on getting them. */
const detailsStore = defineStore<boolean>({
  key: "tanks.details",
  version: 1,
  initial: () => false,
  read: (stored) => stored === true,
});

export const worstOutcome = ({ losses, draws }: OpponentScore): Outcome =>
  losses > 0 ? "loss" : draws > 0 ? "draw" : "win";

interface ScorePanelProps {
  readonly reply: ScoreReply | undefined;
  /** The reply is for earlier rules, or another level. */
  readonly isOutdated: boolean;
  readonly hasErrors: boolean;
  /** Those that the reply is about. */
  readonly rivals: readonly Rival[];
  /** The keys of those in the battle on show. */
  readonly shown: readonly string[];
  readonly onWatch: (rival: number) => void;
  readonly onDrop: (key: string) => void;
  /** The ways to look closer. */
  readonly children: ReactNode;
}

/** How many opponents are beaten and, on request, the score against each. */
export function ScorePanel(props: ScorePanelProps): ReactElement {
  const { reply, isOutdated, hasErrors, rivals, shown, onWatch, onDrop, children } = props;
  const t = useWorkshopStrings();
  const shared = useTankStrings();
  const [isOpen, setOpen] = useStore(detailsStore);
  const isSlow = useLasting(isOutdated, NOTICEABLE_MS);
  const countsOf = (name: string, { wins, draws, losses }: OpponentScore): string =>
    t("row", { name, wins, draws, losses });
  const place = rivals.findIndex(({ key }) => key === shown[0]);
  const [chosen, chosenScore] = [rivals[place], reply?.now[place]];
  const beaten = rivals.map((_, index) => isBeaten(reply?.now[index]));
  return (
    <details
      className={classes("score card", isSlow && "outdated")}
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && setOpen(open)}
    >
      <summary>
        {reply ? t("beaten", { count: beaten.filter(Boolean).length, all: rivals.length }) : t("againstEach")}
        <span className="score-pips" aria-hidden="true">
          {rivals.map(({ key }, index) => (
            <i key={key} className={classes(beaten[index] && "beaten")}>
              {beaten[index] && <Icon name="check" />}
            </i>
          ))}
        </span>
      </summary>
      <section className="stack" aria-label={t("againstEach")}>
        <ul className="plain-list" aria-busy={isOutdated}>
          {rivals.map(({ key, title, summary = title }, index) => {
            const [score, saved] = [reply?.now[index], reply?.saved?.[index]];
            const label = score && `${countsOf(title, score)} ${t(worstOutcome(score))}`;
            return (
              <li key={key} className={classes("score-row", shown.includes(key) && "chosen")}>
                <button
                  type="button"
                  aria-label={label}
                  title={`${summary}\n${label ?? ""}`}
                  onClick={() => onWatch(index)}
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
        {chosen && !isHouse(chosen.key) && (
          <details className="small">
            <summary>{t("itsRules")}</summary>
            <RuleList strategy={chosen.strategy} />
            <Button size="compact" icon="close" onClick={() => onDrop(chosen.key)}>
              {t("dropRival")}
            </Button>
          </details>
        )}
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
              <Method results={reply.now} /> {t("scoreHelp")}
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
