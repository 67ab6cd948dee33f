import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { StrategyVersion } from "../../../api/garage.ts";
import { MAX_STRATEGY_NAME_LENGTH } from "../../../api/limits.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { call } from "../../online/client.ts";
import { useCopyAside } from "../../online/copy-aside.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { queryKeyOf } from "../../online/session/held.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { useTab } from "../../online/this-tab.ts";
import { ACTIVE_IN_GARAGE } from "../../tanks/own-strategies.ts";
import { draftChoice } from "../../tanks/strategy-choices.ts";
import { useTankStrings } from "../../tanks/strings.ts";
import { ShareButton } from "../../tanks/workshop/share-button.tsx";
import { useWorkshopStrings } from "../../tanks/workshop/strings.ts";
import { VersionList } from "../../tanks/workshop/version-list.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/files.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { useGarageStrings } from "./strings.ts";
import { type OpenStrategy, strategyItem } from "./use-strategy.ts";

export function StrategyDialog({
  strategy,
  onClose,
}: {
  readonly strategy: OpenStrategy;
  readonly onClose: () => void;
}): ReactElement {
  const t = useGarageStrings();
  const workshop = useWorkshopStrings();
  const shared = useTankStrings();
  const navigate = useNavigate();
  const action = useAction();
  const { stored, text } = strategy;
  const { outbox, queries } = useTab().session;
  const params = { id: stored.id };
  const [name, setName] = useState(stored.name);
  const [isDeleting, setDeleting] = useState(false);
  const history = useAnswer("GET /strategies/:id/versions", { params });

  const copyAside = useCopyAside(stored.name);

  const restore = async ({ source }: StrategyVersion): Promise<void> => {
    // The work that it replaces becomes a version or, if it has errors, a copy: restoring loses nothing.
    if (readStrategy(text, 1).errors.length > 0) await copyAside(text);
    else if (text !== stored.source) await strategy.saveVersion();
    strategy.restore(source);
    onClose();
  };
  const remove = async (): Promise<void> => {
    await call("DELETE /strategies/:id", { params });
    const typed = outbox.shown(strategyItem(stored.id));
    if (typed) await outbox.discard(typed);
    await navigate("/arena/garage");
    queries.removeQueries({ queryKey: queryKeyOf("GET /strategies/:id", { params }) });
  };
  return (
    <Dialog title={stored.name} onClose={onClose}>
      <form className="arena-inline" action={() => void action.run(() => strategy.rename(name).then(onClose))}>
        <TextInput
          label={workshop("name")}
          required
          maxLength={MAX_STRATEGY_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <Button type="submit">{t("rename")}</Button>
      </form>
      <div className="row">
        <Button icon="download" onClick={() => downloadText(`${stored.name}.tank`, text)}>
          {workshop("export")}
        </Button>
        <ShareButton name={stored.name} source={text} />
        <Button
          icon="trash"
          look={isDeleting ? "primary" : "plain"}
          onClick={() => (isDeleting ? action.run(remove) : setDeleting(true))}
        >
          {isDeleting ? t("deleteForGood") : workshop("delete")}
        </Button>
      </div>
      <p role="status">{isDeleting && workshop("deleteHelp", { name: stored.name })}</p>
      <Refusal action={action} />
      <Loaded answer={history}>
        {({ versions }) => (
          <VersionList
            versions={versions}
            onRestore={(version) => action.run(() => restore(version))}
            extra={(version) => (
              <Link
                className="button compact"
                aria-label={workshop("compareVersion", { version })}
                to={`/tanks/compare?garage=${stored.id}&old=${draftChoice(ACTIVE_IN_GARAGE, version)}&new=${draftChoice(ACTIVE_IN_GARAGE)}`}
              >
                {shared("compare")}
              </Link>
            )}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
