import { type ReactElement, useState } from "react";
import type { Battle } from "../../../tanks/battle/record.ts";
import { printReplay } from "../../../tanks/battle/replay.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/files.tsx";
import { useViewerStrings } from "./strings.ts";

/** The list of keys, and saving the replay. */
export function ViewerExtras({ battle }: { readonly battle: Battle }): ReactElement {
  const t = useViewerStrings();
  const [isOpen, setOpen] = useState(false);
  const keys = [
    [t("space"), t("playOrPause")],
    ["← →", t("stepKeys")],
    ["Home End", t("endKeys")],
    ["H", t("nextHit")],
    ["W", t("why")],
    ["- +", t("speedKeys")],
  ];
  const save = (strategies: "all" | []): void =>
    downloadText(
      `${battle.tanks
        .map(({ name }) => name)
        .join("-")
        .slice(0, 80)}.json`,
      printReplay(battle, { strategies }),
    );
  return (
    <>
      <Button look="quiet" size="compact" icon="more" label={t("more")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("more")} onClose={() => setOpen(false)}>
          <h3>{t("saveReplay")}</h3>
          <p className="small soft">{t("saveHelp")}</p>
          <div className="row">
            <Button icon="download" disabled={!battle.tanks.some((tank) => tank.strategy)} onClick={() => save("all")}>
              {t("saveWith")}
            </Button>
            <Button icon="download" onClick={() => save([])}>
              {t("saveWithout")}
            </Button>
          </div>
          <h3>{t("shortcuts")}</h3>
          <dl className="shortcuts">
            {keys.map(([key, meaning]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
