import { type ReactElement, useState } from "react";
import { Link, useLocation, useNavigate, useParams } from "react-router";
import type { StrategyWithSource } from "../../../api/garage.ts";
import { call } from "../../online/client.ts";
import { useCopyAside } from "../../online/copy-aside.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { useOutbox } from "../../online/this-tab.ts";
import { ItemTrouble } from "../../online/unsent.tsx";
import { useUnsentStrings } from "../../online/unsent-strings.ts";
import { useWorkshopStrings } from "../../tanks/workshop/strings.ts";
import { Workshop } from "../../tanks/workshop/workshop.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { StrategyDialog } from "./strategy-dialog.tsx";
import { useGarageStrings } from "./strings.ts";
import { useLadder } from "./use-ladder.ts";
import { strategyItem, useStrategy } from "./use-strategy.ts";

/** A garage strategy, in the workshop. */
export default function StrategyPage(): ReactElement {
  const id = Number(useParams().id);
  // What the outbox has just sent must be read in the same render as its leaving the outbox.
  useOutbox();
  const answer = useAnswer("GET /strategies/:id", { params: { id } });
  // A strategy that is deleted elsewhere stays on show, so that its text can be kept.
  if (answer.data)
    return <StrategyBench key={id} stored={answer.data} isDeleted={answer.error?.problem.status === 404} />;
  return (
    <div className="page stack">
      <Loaded answer={answer}>{() => null}</Loaded>
      <ItemTrouble item={strategyItem(id)} />
    </div>
  );
}

interface BenchProps {
  readonly stored: StrategyWithSource;
  readonly isDeleted: boolean;
}

function StrategyBench({ stored, isDeleted }: BenchProps): ReactElement {
  const t = useGarageStrings();
  const workshop = useWorkshopStrings();
  const action = useAction();
  const strategy = useStrategy(stored);
  const { text, edit, saveVersion } = strategy;
  const { id, name, source, version } = stored;
  const isTyped = useOutbox().shown(strategyItem(id)) !== undefined;
  const [isManaging, setManaging] = useState(false);
  const rematch = useLocation().state?.rematch;
  const ladder = useLadder();
  usePageTitle(name);

  const isSaved = text === source;
  const activate = async (): Promise<void> => {
    if (!isSaved) await saveVersion();
    await call("PUT /me/active-strategy", { body: { id } });
  };
  return (
    <Workshop
      strategyKey={`garage ${id}`}
      name={name}
      source={text}
      savedSource={source}
      onChange={edit}
      rematch={rematch}
      ladder={ladder}
    >
      <div className="draft-bar">
        <h1 className="garage-name">{name}</h1>
        <Button
          icon={isSaved ? "check" : "save"}
          disabled={isSaved || action.busy}
          onClick={() => action.run(saveVersion)}
        >
          {isSaved ? workshop("saved", { version }) : workshop("save")}
        </Button>
        <Button icon="more" label={t("manage")} onClick={() => setManaging(true)} />
      </div>
      <div role="status" className="stack">
        {stored.active ? (
          <Notice tone={isSaved ? "success" : "info"}>
            {isSaved ? t("inUse") : t("inUseEarlier", { version })} {isSaved && <Link to="/arena">{t("toFight")}</Link>}
          </Notice>
        ) : (
          <Button look="primary" disabled={action.busy || isDeleted} onClick={() => action.run(activate)}>
            {t("use")}
          </Button>
        )}
      </div>
      {isDeleted && !isTyped ? <Deleted name={name} text={text} /> : <ItemTrouble item={strategyItem(id)} />}
      <Refusal action={action} />
      {isManaging && <StrategyDialog strategy={strategy} onClose={() => setManaging(false)} />}
    </Workshop>
  );
}

function Deleted({ name, text }: { readonly name: string; readonly text: string }): ReactElement {
  const t = useUnsentStrings();
  const action = useAction();
  const navigate = useNavigate();
  const copyAside = useCopyAside(name);
  return (
    <Notice tone="error">
      <div className="stack">
        <p>{t("deleted", { name })}</p>
        <div className="row">
          <Button
            size="compact"
            onClick={() => action.run(async () => navigate(`/arena/garage/${await copyAside(text)}`))}
          >
            {t("keepCopy")}
          </Button>
        </div>
        <Refusal action={action} />
      </div>
    </Notice>
  );
}
