import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { Link, useLocation, useParams } from "react-router";
import type { StrategyWithSource } from "../../../api/garage.ts";
import { call } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { beforeSignOut } from "../../online/session.ts";
import { Loaded, Refusal, sentenceOf } from "../../online/states.tsx";
import { useWorkshopStrings } from "../../tanks/workshop/strings.ts";
import { Workshop } from "../../tanks/workshop/workshop.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useCopyAside } from "./draft-offer.tsx";
import { StrategyDialog } from "./strategy-dialog.tsx";
import { StrategySync } from "./strategy-sync.ts";
import { useGarageStrings } from "./strings.ts";

/** A garage strategy, in the workshop. */
export default function StrategyPage(): ReactElement {
  const id = Number(useParams().id);
  return (
    <Loaded answer={useAnswer("GET /strategies/:id", { params: { id } })}>
      {(latest) => <StrategyBench key={id} latest={latest} />}
    </Loaded>
  );
}

function StrategyBench({ latest }: { readonly latest: StrategyWithSource }): ReactElement {
  const t = useGarageStrings();
  const workshop = useWorkshopStrings();
  const action = useAction();
  const [sync] = useState(() => new StrategySync(latest));
  const { stored, text, isInConflict, failure } = useSyncExternalStore(sync.subscribe, () => sync.state);
  const { id, name, source, version } = stored;
  const [isManaging, setManaging] = useState(false);
  const rematch = useLocation().state?.rematch;
  usePageTitle(name);
  useEffect(() => beforeSignOut(() => sync.flush()), [sync]);
  useEffect(() => sync.offer(latest), [sync, latest]);

  const copyAside = useCopyAside(name);
  const keepBoth = async (): Promise<void> => {
    await copyAside(sync.state.text);
    await sync.resolve("theirs");
  };
  // Text that an earlier visit left unsent goes out on arriving, and this visit's on leaving.
  useEffect(() => {
    void sync.flush();
    return () => void sync.flush();
  }, [sync]);

  const isSaved = text === source;
  const activate = async (): Promise<void> => {
    if (!isSaved) await sync.change({ source: text });
    if (!sync.state.isInConflict) await call("PUT /me/active-strategy", { body: { id } });
  };
  return (
    <Workshop
      strategyKey={`garage ${id}`}
      name={name}
      source={text}
      savedSource={source}
      onChange={sync.edit}
      rematch={rematch}
    >
      <div className="draft-bar">
        <h1 className="garage-name">{name}</h1>
        <Button
          icon={isSaved ? "check" : "save"}
          disabled={isSaved || action.busy}
          onClick={() => action.run(() => sync.change({ source: text }))}
        >
          {isSaved ? workshop("saved", { version }) : workshop("save")}
        </Button>
        <Button icon="more" label={t("manage")} onClick={() => setManaging(true)} />
      </div>
      <div role="status" className="stack">
        {latest.active ? (
          <Notice tone={isSaved ? "success" : "info"}>
            {isSaved ? t("inUse") : t("inUseEarlier", { version })} {isSaved && <Link to="/arena">{t("toFight")}</Link>}
          </Notice>
        ) : (
          <Button look="primary" disabled={action.busy} onClick={() => action.run(activate)}>
            {t("use")}
          </Button>
        )}
      </div>
      {isInConflict ? (
        <Notice tone="error">
          <div className="stack">
            {t("conflict")}
            <div className="row">
              <Button size="compact" onClick={() => action.run(keepBoth)}>
                {t("keepBoth")}
              </Button>
              <Button size="compact" onClick={() => action.run(() => sync.resolve("mine"))}>
                {t("keepMine")}
              </Button>
              <Button size="compact" onClick={() => action.run(() => sync.resolve("theirs"))}>
                {t("takeTheirs")}
              </Button>
            </div>
          </div>
        </Notice>
      ) : (
        failure && sync.isUnsent && <Notice tone="error">{`${t("notStored")} ${sentenceOf(failure)}`}</Notice>
      )}
      <Refusal action={action} />
      {isManaging && <StrategyDialog sync={sync} onClose={() => setManaging(false)} />}
    </Workshop>
  );
}
