import "./work.css";
import { type ReactElement, useState } from "react";
import type { MergedWork } from "../../api/work.ts";
import { listOf } from "../../base/language.ts";
import { NO_WORK, type WorkLesson } from "../../shared/work/work.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import { useTab } from "../online/this-tab.ts";
import { attemptStore, useProgress } from "../tanks/lessons/progress.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { defineStore, useStore } from "../ui/storage.ts";
import { useLanguage } from "../ui/strings.ts";
import { PUPIL_KEEPER } from "./account-keepers.ts";
import { browserLessons } from "./browser-keeper.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { MergeNews } from "./merge-news.tsx";
import { useWorkStrings } from "./strings.ts";
import { useTask } from "./use-task.ts";

const EVERYBODY = "*";

/** As "account:fingerprint": lessons that an account said were not its own or, for everybody, that one has taken. */
const settledStore = defineStore<readonly string[]>({
  key: "work.offered",
  version: 1,
  initial: () => [],
  read: (stored) => (Array.isArray(stored) ? stored : undefined),
});

const keyOf = (who: number | string, { id, source }: WorkLesson): string => `${who}:${fingerprintOf(id + source)}`;

/** Asks a pupil whether the lessons solved in this browser without an account are theirs. Nothing moves unasked. */
export default function LessonOffer(): ReactElement | null {
  const t = useWorkStrings();
  const language = useLanguage();
  const task = useTask();
  const { account } = useTab().seat;
  const { attempts } = useProgress();
  const [settled, setSettled] = useStore(settledStore);
  const [merged, setMerged] = useState<MergedWork>();
  useStore(attemptStore);
  const lessons = browserLessons().filter(
    (lesson) =>
      lesson.solution !== undefined &&
      !attempts[lesson.id]?.solved &&
      [account, EVERYBODY].every((who) => !settled.includes(keyOf(who, lesson))),
  );
  const settle = (who: number | string): void =>
    setSettled((old) => [...old, ...lessons.map((lesson) => keyOf(who, lesson))]);
  const take = async (): Promise<void> => {
    setMerged(await PUPIL_KEEPER.merge({ ...NO_WORK, lessons }));
    settle(EVERYBODY);
  };
  if (!merged && lessons.length === 0) return null;
  const titles = lessons.map(({ id }) => `“${LESSONS.find((lesson) => lesson.id === id)?.title[language] ?? id}”`);
  return (
    <div className="page work-offer" role="status">
      {merged ? (
        <MergeNews merged={merged} />
      ) : (
        <div className="card stack">
          <p>
            <b>{t("offer", { count: lessons.length })}</b> {listOf(titles, "and", language)}
          </p>
          {task.failure && <Notice tone="error">{task.failure}</Notice>}
          <div className="row">
            <Button icon="check" disabled={task.busy} onClick={() => task.run(take)}>
              {t("mine")}
            </Button>
            <Button onClick={() => settle(account)}>{t("notMine")}</Button>
          </div>
        </div>
      )}
    </div>
  );
}
