import { type ReactElement, useState } from "react";
import { at } from "../../../base/errors.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { printReplay } from "../../../tanks/battle/replay.ts";
import { isHit } from "../../../tanks/battle/timeline.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/download.ts";
import { Select } from "../../ui/inputs.tsx";
import { useRemembered } from "../../ui/memory.ts";
import { SoundSwitch } from "../../ui/sound.tsx";
import { OVERLAYS, type Overlay } from "../board/overlays.tsx";
import { useViewerStrings } from "./strings.ts";
import { type Playback, SPEEDS } from "./use-playback.ts";

interface ControlsProps {
  readonly playback: Playback;
  readonly overlays: readonly Overlay[];
  readonly onOverlays: (overlays: readonly Overlay[]) => void;
}

/** The main button, and the rest on request. */
export function Controls(props: ControlsProps): ReactElement {
  const t = useViewerStrings();
  const { battle, played, playing, isOver, hasBegun, toggle, seek } = props.playback;
  const [isOpen, setOpen] = useRemembered<boolean>("more battle controls", (kept) => kept ?? false);
  return (
    <>
      <div className="battle-buttons">
        <div>{(hasBegun || isOpen) && <SoundSwitch />}</div>
        <Button
          look="primary"
          className="transport-play"
          icon={playing ? "pause" : isOver ? "again" : "play"}
          onClick={({ currentTarget }) => {
            toggle();
            // On a phone the button may be in sight while the field is not.
            if (!playing) currentTarget.closest("section")?.scrollIntoView({ block: "nearest" });
          }}
        >
          {t(playing ? "pause" : played === 0 ? "fight" : isOver ? "again" : "play")}
        </Button>
        <div>
          {(hasBegun || isOpen) && (
            <Button
              look="quiet"
              icon="last"
              label={t("toEnd")}
              disabled={isOver}
              onClick={() => seek(battle.steps.length)}
            />
          )}
          <Button
            look="quiet"
            icon="settings"
            label={t("more")}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        </div>
      </div>
      {isOpen && <MoreControls {...props} />}
    </>
  );
}

function MoreControls({ playback, overlays, onOverlays }: ControlsProps): ReactElement {
  const t = useViewerStrings();
  const { battle, played, isOver, isRevealed, names, focus, seek } = playback;
  const [isSaving, setSaving] = useState(false);
  return (
    <div className="more-controls">
      <div>
        <Button look="quiet" icon="first" label={t("toStart")} disabled={played === 0} onClick={() => seek(0)} />
        <Button
          look="quiet"
          icon="previous"
          label={t("stepBack")}
          disabled={played === 0}
          onClick={() => seek(played - 1)}
        />
        <Button look="quiet" icon="next" label={t("stepOn")} disabled={isOver} onClick={() => seek(played + 1)} />
        <Button
          look="quiet"
          icon="target"
          label={t("nextHit")}
          disabled={isRevealed && !battle.steps.some(isHit)}
          onClick={() => playback.seekNext(isHit)}
        />
        <Select
          label={t("speed")}
          hideLabel
          choices={SPEEDS.map((value) => ({ value, label: `${value === 0.5 ? "½" : value}×` }))}
          value={playback.speed}
          onChange={playback.setSpeed}
        />
        <Button look="quiet" icon="download" label={t("saveAndKeys")} onClick={() => setSaving(true)} />
      </div>
      <fieldset aria-label={t("overlays", { name: at(names, focus) })}>
        {OVERLAYS.map((overlay) => (
          <Button
            key={overlay}
            look="quiet"
            size="compact"
            aria-pressed={overlays.includes(overlay)}
            onClick={() => onOverlays(OVERLAYS.filter((each) => overlays.includes(each) !== (each === overlay)))}
          >
            {t(overlay)}
          </Button>
        ))}
      </fieldset>
      {isSaving && <SaveAndKeys battle={battle} onClose={() => setSaving(false)} />}
    </div>
  );
}

function SaveAndKeys({ battle, onClose }: { readonly battle: Battle; readonly onClose: () => void }): ReactElement {
  const t = useViewerStrings();
  const keys = [
    [t("space"), t("playOrPause")],
    ["← →", t("stepKeys")],
    ["Home End", t("endKeys")],
    ["H", t("nextHit")],
    ["W", t("why")],
    ["- +", t("speedKeys")],
  ];
  const title = battle.tanks.map(({ name }) => name).join("-");
  const save = (strategies: "all" | []): void =>
    void downloadText(`${title.slice(0, 80)}.json`, printReplay(battle, { strategies }));
  return (
    <Dialog title={t("saveAndKeys")} onClose={onClose}>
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
  );
}
