import { useQueries } from "@tanstack/react-query";
import { type ReactElement, useMemo } from "react";
import { Link, useNavigate } from "react-router";
import type { AnswerOf } from "../../api/routes.ts";
import type { StrategySummary, StrategyWithSource } from "../../api/strategies.ts";
import { at } from "../../base/errors.ts";
import { FIGHT_PATH, workshopPath } from "../../shared/work/paths.ts";
import { parseField } from "../../tanks/field/field.ts";
import { useServed } from "../league/in-workshop.tsx";
import { ApiError, type Caller } from "../online/client.ts";
import { refreshAnswers, useAction, useAnswer } from "../online/queries.ts";
import { strategyItem } from "../online/session/entries.ts";
import { queryKeyOf, readStrategy, textOf } from "../online/session/server-copies.ts";
import { Loaded } from "../online/states.tsx";
import { keepTyping, thisTab, useOutbox, useTab } from "../online/this-tab.ts";
import { ItemTrouble, useCopyAside } from "../online/unsent.tsx";
import { useUnsentStrings } from "../online/unsent-strings.ts";
import {
  type Changes,
  freeName,
  type ListedStrategy,
  type OwnStrategy,
  type Strategies,
} from "../tanks/strategies/strategies.ts";
import { Refusal } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { languageStore } from "../ui/strings.ts";
import { useWorkStrings } from "./strings.ts";

const NOT_SAVED = {
  conflict: {
    en: "Nothing was done: first choose which of the two texts you want.",
    it: "Non è stato fatto nulla: prima scegli quale dei due testi vuoi.",
  },
  changed: {
    en: "Nothing was saved: the strategy was changed elsewhere, and the editor now shows that text.",
    it: "Non è stato salvato nulla: la strategia è stata modificata altrove, e ora l'editor mostra quel testo.",
  },
} as const;

const keyOf = (id: number): string => `strategy-${id}`;

const listed = ({ id, name, active }: StrategySummary): ListedStrategy => ({
  id,
  key: keyOf(id),
  name,
  isActive: active,
});

/** With this tab's typing over it. */
function ownStrategy(stored: StrategyWithSource): OwnStrategy {
  const text = thisTab.session.outbox.shown(strategyItem(stored.id))?.text ?? textOf(stored);
  return { ...listed(stored), text, saved: stored.source, version: stored.version };
}

function useEach<Name extends "GET /strategies/:id" | "GET /strategies/:id/versions">(
  name: Name,
  ids: readonly number[],
): (AnswerOf<Name> | undefined)[] {
  const { call, queries } = useTab().session;
  const distinct = [...new Set(ids)];
  const readings = distinct.map((id) => ({
    queryKey: queryKeyOf<typeof name>(name, { params: { id } } as never),
    queryFn: () => call(name, { params: { id } } as never),
  }));
  const answers = useQueries({ queries: readings }, queries);
  // The hook's own copy lags behind the cache, and would show an old text just as the new one leaves the outbox.
  return ids.map((id) => {
    const place = distinct.indexOf(id);
    return queries.getQueryData(at(readings, place).queryKey) ?? (answers[place]?.data as never);
  });
}

function saveVersion({ id, text }: OwnStrategy): Promise<void> {
  const { session } = thisTab;
  const refusal = (cause: keyof typeof NOT_SAVED): ApiError =>
    new ApiError({ status: 409, code: "stale-revision", detail: NOT_SAVED[cause][languageStore.get()] });
  return session.outbox.inTurn(async () => {
    const source = session.outbox.shown(strategyItem(id))?.text ?? text;
    const trouble = await session.outbox.sendShown(strategyItem(id));
    if (trouble) throw trouble.kind === "conflict" ? refusal("conflict") : trouble.error;
    const copy = await readStrategy(session, id);
    if (copy.text !== source) throw refusal("changed");
    await copy.change({ source });
  });
}

function changesBy(call: Caller): Changes {
  const { session } = thisTab;
  const { outbox, queries } = session;
  return {
    async add(wanted, source) {
      const shown = queries.getQueryData<AnswerOf<"GET /strategies">>(queryKeyOf("GET /strategies"));
      const strategies = [{ name: freeName(shown?.strategies ?? [], wanted), source }];
      const id = at((await call("POST /strategies/import", { body: { strategies } })).ids, 0);
      await Promise.all([readStrategy(session, id), refreshAnswers()]);
      return { id, key: keyOf(id) };
    },
    saveVersion,
    rename: ({ id }, name) =>
      outbox.inTurn(async () => void (await (await readStrategy(session, id)).change({ name }))),
    async remove({ id }) {
      await call("DELETE /strategies/:id", { params: { id } });
      const typed = outbox.shown(strategyItem(id));
      if (typed) await outbox.discard(typed);
      await queries.invalidateQueries({ queryKey: queryKeyOf("GET /strategies") });
      void queries.resetQueries({ queryKey: queryKeyOf("GET /strategies/:id", { params: { id } }) });
    },
  };
}

/** A signed-in player's strategies, on the server. What is typed goes there through the outbox. */
export const ACCOUNT_STRATEGIES: Strategies = {
  isAccount: true,
  useList() {
    const all = useAnswer("GET /strategies").data?.strategies.map(listed);
    return all && { all, usual: (all.find(({ isActive }) => isActive) ?? at(all, 0)).id };
  },
  useTexts(ids) {
    useOutbox();
    return useEach("GET /strategies/:id", ids).map((stored) => stored && ownStrategy(stored));
  },
  useVersions: (ids) => useEach("GET /strategies/:id/versions", ids).map((answer) => answer?.versions),
  useChanger() {
    const action = useAction();
    return {
      busy: action.busy,
      refusal: <Refusal action={action} />,
      run: (work) => void action.run((call) => work(changesBy(call))),
    };
  },
  useLadder() {
    const level = useAnswer("GET /me").data?.player?.tank.level;
    const published = useAnswer("GET /fields").data?.fields;
    const fields = useMemo(
      () => published?.map(({ source, seats, levels }) => ({ field: parseField(source), seats, levels })),
      [published],
    );
    return level === undefined ? undefined : { level, fields };
  },
  useServed: (strategy) => useServed(strategy, () => saveVersion(strategy)),
  edit: ({ id, name, text: base }, text) =>
    keepTyping(thisTab.session.outbox, { item: strategyItem(id), name, text }, base),
  Status,
};

function Status({ id }: { readonly id: number | undefined }): ReactElement {
  const list = useAnswer("GET /strategies");
  const answer = useAnswer("GET /strategies/:id", { params: { id: id ?? 0 }, enabled: id !== undefined });
  const isTyped = useOutbox().shown(strategyItem(id ?? 0)) !== undefined;
  const strategy = answer.data && ownStrategy(answer.data);
  const isDeleted = answer.error?.problem.status === 404;
  if (id === undefined) return <Loaded answer={list}>{() => null}</Loaded>;
  return (
    <>
      {!strategy && <Loaded answer={answer}>{() => null}</Loaded>}
      {strategy && !isDeleted && <InUse strategy={strategy} />}
      {strategy && isDeleted && !isTyped ? <Deleted strategy={strategy} /> : <ItemTrouble item={strategyItem(id)} />}
    </>
  );
}

function InUse({ strategy }: { readonly strategy: OwnStrategy }): ReactElement {
  const t = useWorkStrings();
  const action = useAction();
  const { id, isActive, text, saved, version } = strategy;
  const activate = async (call: Caller): Promise<void> => {
    if (text !== saved) await saveVersion(strategy);
    await call("PUT /me/active-strategy", { body: { id } });
  };
  return (
    <div role="status" className="stack">
      {!isActive ? (
        <Button icon="flag" disabled={action.busy} onClick={() => action.run(activate)}>
          {t("use")}
        </Button>
      ) : text === saved ? (
        <p className="small soft">
          {t("inUse")} <Link to={FIGHT_PATH}>{t("toFight")}</Link>
        </p>
      ) : (
        <p className="small soft">{t("inUseEarlier", { version })}</p>
      )}
      <Refusal action={action} />
    </div>
  );
}

function Deleted({ strategy: { name, text } }: { readonly strategy: OwnStrategy }): ReactElement {
  const t = useUnsentStrings();
  const action = useAction();
  const navigate = useNavigate();
  const copyAside = useCopyAside(name);
  const keepCopy = async (call: Caller): Promise<void> => navigate(workshopPath(await copyAside(call, text)));
  return (
    <Notice tone="error">
      <div className="stack">
        <p>{t("deleted", { name })}</p>
        <div className="row">
          <Button size="compact" onClick={() => action.run(keepCopy)}>
            {t("keepCopy")}
          </Button>
        </div>
        <Refusal action={action} />
      </div>
    </Notice>
  );
}
