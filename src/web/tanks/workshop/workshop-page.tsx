import { type ReactElement, useCallback, useState } from "react";
import { useLocation, useSearchParams } from "react-router";
import { isStarter } from "../../../api/starter.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useRemembered } from "../../ui/memory.ts";
import { Narration } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStrategies } from "../strategies/browser.ts";
import type { OwnStrategy, StrategyList } from "../strategies/strategies.ts";
import { useTankStrings } from "../strings.ts";
import { StrategyDialog } from "./strategy-dialog.tsx";
import { useWorkshopStrings } from "./strings.ts";
import { Workshop } from "./workshop.tsx";

/** The workshop over the player's own strategies. Its address may name one. */
export default function WorkshopPage(): ReactElement {
  const title = useTankStrings()("workshop");
  usePageTitle(title);
  const { useList, useTexts, Status } = useStrategies();
  const list = useList();
  // Each tab stays on its own, whichever another opens.
  const [last, setLast] = useRemembered<number | undefined>("workshop strategy", (kept) => kept);
  const asked = Number(useSearchParams()[0].get("strategy")) || last;
  const id = list && (list.all.some((each) => each.id === asked) ? asked : list.usual);
  // One that is deleted on another device stays on show, so that its text can be kept.
  const [strategy] = useTexts([asked, id].flatMap((each) => each ?? [])).flatMap((each) => each ?? []);
  if (strategy && strategy.id !== last) setLast(strategy.id);
  return (
    <>
      <h1 className="visually-hidden">{title}</h1>
      {strategy && list ? (
        <OwnWorkshop {...{ strategy, list }} />
      ) : (
        <div className="page">{Status && <Status id={id} />}</div>
      )}
    </>
  );
}

function OwnWorkshop({
  strategy,
  list,
}: {
  readonly strategy: OwnStrategy;
  readonly list: StrategyList;
}): ReactElement {
  const t = useWorkshopStrings();
  const { edit, useChanger, useServed, Status } = useStrategies();
  const changer = useChanger();
  const [isManaging, setManaging] = useState(false);
  const { id, key, name, text, saved, version } = strategy;
  const isSaved = saved === text;
  const served = useServed(strategy);
  const onChange = useCallback((typed: string) => edit({ id, name, text }, typed), [edit, id, name, text]);
  return (
    <Workshop
      strategyKey={key}
      {...{ name, onChange, served }}
      source={text}
      savedSource={saved}
      rematch={useLocation().state?.rematch}
    >
      <div className="strategy-bar">
        <Button
          className="strategy-name"
          title={t("strategies")}
          aria-haspopup="dialog"
          onClick={() => setManaging(true)}
        >
          <bdi>{name}</bdi> <Icon name="open" />
        </Button>
        {(!isSaved || version > 1) && (
          <Button
            icon={isSaved ? "check" : "save"}
            disabled={isSaved || changer.busy}
            onClick={() => changer.run((changes) => changes.saveVersion(strategy))}
          >
            {isSaved ? t("saved", { version }) : t("save")}
          </Button>
        )}
        <Narration>{isSaved && t("savedNews", { version })}</Narration>
      </div>
      {changer.refusal}
      {Status && <Status id={id} />}
      {!Status && list.all.length === 1 && version === 1 && isStarter(text) && (
        <p className="small soft">{t("welcome")}</p>
      )}
      {isManaging && <StrategyDialog key={key} {...{ strategy, list }} onClose={() => setManaging(false)} />}
    </Workshop>
  );
}
