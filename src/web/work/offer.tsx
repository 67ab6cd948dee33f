import { savingStore } from "./saving-store.ts";
import "./work.css";
import { type ReactElement, useState } from "react";
import { useLocation } from "react-router";
import { isStarter } from "../../api/starter.ts";
import { fingerprintOf } from "../../base/fingerprint.ts";
import { listOf } from "../../base/language.ts";
import type { Work } from "../../shared/work/work.ts";
import { designStore } from "../goose/local/designs.ts";
import type { Caller } from "../online/client.ts";
import { useAction } from "../online/queries.ts";
import { useTab } from "../online/this-tab.ts";
import { ownFields } from "../tanks/field-picker.tsx";
import { exerciseStore } from "../tanks/lessons/course.ts";
import { attemptStore, lessonsOf } from "../tanks/lessons/progress.ts";
import { type BrowserStrategy, strategyStore, withOnly } from "../tanks/strategies/browser.ts";
import { Refusal } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { defineStore, type Store, useStore } from "../ui/storage.ts";
import { useLanguage } from "../ui/strings.ts";
import { accountHome } from "./account-work.ts";
import { browserStrategies, type MergeCounts } from "./browser-work.ts";
import { MergeNews } from "./merge-news.tsx";
import { useWorkStrings } from "./strings.ts";

const listStore = (key: string): Store<readonly string[]> =>
  defineStore<readonly string[]>({
    key,
    version: 1,
    initial: () => [],
    read: (stored) => (Array.isArray(stored) ? stored : undefined),
  });

/** What each account has been asked about, as "account:mark": strategies, and all the rest. "*" is every account. */
const [askedStrategies, askedOthers] = [listStore("arena.offered"), listStore("work.offered")];

const markOf = ({ id, versions }: BrowserStrategy): string => `${id}:${versions[0]?.savedAt}`;

interface Offered extends Work {
  readonly strategies: readonly BrowserStrategy[];
  readonly exercises: readonly string[];
}

/** What was made here without an account, and this account has not been asked about. */
function workToOffer(account: number, isPupil: boolean): { work: Offered; marks: string[] } {
  const marks: string[] = [];
  const isNew = (text: string): boolean => {
    const mark = fingerprintOf(text);
    const isAsked = [account, "*"].some((who) => askedOthers.get().includes(`${who}:${mark}`));
    if (!isAsked) marks.push(`${account}:${mark}`);
    return !isAsked;
  };
  const work = {
    strategies: browserStrategies().filter((each) => !askedStrategies.get().includes(`${account}:${markOf(each)}`)),
    lessons: lessonsOf(attemptStore.inBrowser.get()).filter(({ id, source }) => isNew(id + source)),
    exercises: isPupil ? [] : exerciseStore.inBrowser.get().filter(isNew),
    fields: ownFields.inBrowser.get().filter(isNew),
    boards: designStore.inBrowser.get().designs.flatMap(({ board }) => (isNew(JSON.stringify(board)) ? board : [])),
  };
  return { work, marks };
}

/** Whatever another tab has changed meanwhile stays. */
function removeFromBrowser({ strategies, lessons, exercises, fields, boards }: Offered): void {
  const without = <Item,>(
    held: readonly Item[],
    moved: readonly Item[],
    part = (item: Item): unknown => item,
  ): Item[] => {
    const gone = new Set(moved.map((item) => JSON.stringify(part(item))));
    return held.filter((item) => !gone.has(JSON.stringify(part(item))));
  };
  strategyStore.set(withOnly(without(strategyStore.get().strategies, strategies)));
  const attempts = Object.entries(attemptStore.inBrowser.get());
  const isMoved = (id: string, source: string): boolean =>
    lessons.some((each) => each.id === id && each.source === source);
  attemptStore.inBrowser.set(Object.fromEntries(attempts.filter(([id, { source }]) => !isMoved(id, source))));
  exerciseStore.inBrowser.set(without(exerciseStore.inBrowser.get(), exercises));
  ownFields.inBrowser.set(without(ownFields.inBrowser.get(), fields));
  const ownDesigns = designStore.inBrowser.get();
  const designs = without(
    ownDesigns.designs,
    boards.map((board) => ({ id: 0, board })),
    ({ board }) => board,
  );
  designStore.inBrowser.set({ ...ownDesigns, designs });
}

/** A tank that still has the starter takes up the rules that its player was working on. */
async function replaceStarter(call: Caller, { name, source, versions }: BrowserStrategy): Promise<void> {
  const id = (await call("GET /me")).player?.activeStrategy.id ?? 0;
  const active = await call("GET /strategies/:id", { params: { id } });
  if (active.version > 1 || active.hasDraft || !isStarter(active.source)) return;
  // It is there by now, so this only asks for its id.
  const { ids } = await call("POST /strategies/import", {
    body: { strategies: [{ name, source, versions: [...versions] }] },
  });
  await call("PUT /me/active-strategy", { body: { id: ids[0] ?? id } });
}

/** Asks, once, whether the work in this browser belongs to whoever has signed in. Nothing moves unasked. */
export default function Offer(): ReactElement | null {
  const t = useWorkStrings();
  const language = useLanguage();
  const action = useAction();
  const { account, isPupil = false } = useTab().user;
  // The news is for the page on which it was asked for.
  const { pathname } = useLocation();
  const [news, setNews] = useState<{ pathname: string; counts: MergeCounts }>();
  const merged = news?.pathname === pathname ? news.counts : undefined;
  if (news && !merged) setNews(undefined);
  // Another tab may be the one that answers.
  useStore(askedStrategies);
  useStore(askedOthers);
  const [{ owner }] = useStore(savingStore);
  const { work, marks } = workToOffer(account, isPupil);
  const settle = (): void => {
    askedStrategies.set([...askedStrategies.get(), ...work.strategies.map((each) => `${account}:${markOf(each)}`)]);
    askedOthers.set([...askedOthers.get(), ...marks]);
  };
  const move = async (call: Caller): Promise<void> => {
    const counts = await accountHome().merge(work);
    if (work.strategies[0]) await replaceStarter(call, work.strategies[0]);
    removeFromBrowser(work);
    savingStore.reset();
    settle();
    setNews({ pathname, counts });
  };
  const things = [
    ...work.strategies.slice(0, 3).map(({ name }) => `“${name}”`),
    ...(work.strategies.length > 3 ? [t("moreStrategies", { count: work.strategies.length - 3 })] : []),
    ...(["lessons", "exercises", "fields", "boards"] as const).flatMap((kind) =>
      work[kind].length > 0 ? t(`${kind}Here`, { count: work[kind].length }) : [],
    ),
  ];
  if (!merged && things.length === 0) return null;
  return (
    <div className="work-offer not-printed" role="status">
      {merged ? (
        <MergeNews merged={merged} onClose={() => setNews(undefined)} />
      ) : (
        <div className="card row spread">
          <p>
            <b>{t("offer")}</b> {owner && t("hereOf", { owner })}{" "}
            {t("offerList", { things: listOf(things, "and", language) })}
          </p>
          <div className="row">
            <Button icon="check" disabled={action.busy} onClick={() => action.run(move)}>
              {t("mine")}
            </Button>
            <Button look="quiet" onClick={settle}>
              {t("notMine")}
            </Button>
          </div>
          <Refusal action={action} />
        </div>
      )}
    </div>
  );
}
