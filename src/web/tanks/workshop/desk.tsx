import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import { FIGHT_PATH } from "../../../shared/work/paths.ts";
import { meanShare } from "../../../tanks/duel/score.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Narration } from "../../ui/notice.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import type { ScoreReply } from "../../workers/jobs/score.ts";
import { Battlefield } from "../board/battlefield.tsx";
import { Change, ScoreBar } from "../score-parts.tsx";
import type { Playback } from "../viewer/use-playback.ts";
import { isBeaten, type Row, resultIn } from "./rows.ts";
import { useWorkshopStrings } from "./strings.ts";
import type { Goal } from "./use-goal.ts";

interface DeskProps {
  readonly goal: Goal;
  readonly isMelee: boolean;
  readonly reply: ScoreReply | undefined;
  /** The text has an error, so the score is that of earlier rules. */
  readonly isStale: boolean;
  readonly playback: Playback;
  readonly onWatch: (row: Row) => void;
  readonly onFight: () => void;
  /** In the place of the goal and the score. */
  readonly heading: ReactNode;
  /** The coach. */
  readonly children: ReactNode;
}

/** What stays in sight while the rules are edited: the goal, the score, the coach, and on a phone the battle in small. */
export function Desk({
  goal,
  isMelee,
  reply,
  isStale,
  playback,
  onWatch,
  onFight,
  heading,
  children,
}: DeskProps): ReactElement {
  const t = useWorkshopStrings();
  const language = useLanguage();
  const { battle, played, stepMs } = playback;
  const total = reply && formatPercent(meanShare(reply.now), language);
  const gain = reply?.saved ? meanShare(reply.now) - meanShare(reply.saved) : 0;

  const { row, next, count, takeNext } = goal;
  const [name, score] = [row.title, resultIn(row, reply?.now)];
  const isReached = isBeaten(score) || count > 0;
  const reached = !next ? t("allBeaten") : isBeaten(score) ? t("goalReached", { name }) : t("moreBeaten", { count });
  const ofDuels = isReached ? reached : t("goal", { name });
  const words = !reply ? t("goalUnknown") : isMelee ? t(isReached ? "meleeReached" : "meleeGoal") : ofDuels;
  return (
    <section className={classes("desk card", isReached && !heading && "reached")} aria-label={t("score")}>
      <div className="desk-field">
        <Battlefield {...{ battle, played, stepMs }} label={t("smallBattle")} />
      </div>
      {heading ?? (
        <>
          <header>
            <h2>
              <Icon name={isReached ? "check" : "flag"} /> {words}
            </h2>
            <p className="desk-score figures">
              <span className="caption">
                <span>{t(isStale && reply ? "lastScore" : isMelee ? "sampleScore" : "score")}</span>{" "}
                {gain !== 0 && <Change gain={gain} />}
              </span>
              <b className="score-total">{total ?? "…"}</b>
            </p>
          </header>
          {isReached ? (
            <div className="desk-goal row">
              {next && (
                <Button
                  size="compact"
                  icon="flag"
                  onClick={() => {
                    takeNext();
                    onWatch(next);
                  }}
                >
                  {t("nextGoal", { name: next.title })}
                </Button>
              )}
              <Link to={FIGHT_PATH}>{t("meetOthers")}</Link>
            </div>
          ) : (
            <button type="button" className="desk-goal" disabled={!score} onClick={() => onWatch(row)}>
              <ScoreBar score={score ?? { wins: 0, draws: 0, losses: 0 }} />
              <span>
                {t("goalHelp")} <u>{t("loss")}</u>
              </span>
            </button>
          )}
          <Narration>{total && `${words} ${t("score")}: ${total}`}</Narration>
        </>
      )}
      <Button className="desk-fight" look="primary" icon="play" onClick={onFight}>
        {t("fight")}
      </Button>
      {children}
    </section>
  );
}
