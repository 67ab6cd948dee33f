import type { ReactElement } from "react";
import type { Skill } from "../../../goose/index.ts";
import type { Seat } from "../../../goose/seats.ts";
import type { ButtonProps } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Checkbox } from "../../ui/inputs.tsx";
import { SkillPicker } from "./entrants.tsx";
import { useLocalStrings } from "./strings.ts";

/** What whoever runs a table can do: anybody at one screen, and the host across devices. */
export interface HostActs {
  setRealDice(realDice: boolean): void;
  setComputer(player: number, computer: boolean, skill?: Skill): void;
  /** Plays a throw of real dice. */
  play(dice: number[]): void;
  /** Goes back to before the last throw of a person, which keeps this many moves. */
  takeBack(moves: number): void;
  /** Gives the game up, and begins again in the same order. */
  restart(): void;
  rematch(): void;
}

interface HostMenuProps {
  readonly host: HostActs;
  readonly seats: readonly Seat[];
  readonly choice: boolean;
  readonly realDice: boolean;
  readonly isUnderWay: boolean;
}

export function HostMenu({ host, seats, choice, realDice, isUnderWay }: HostMenuProps): ReactElement {
  const t = useLocalStrings();
  return (
    <>
      <fieldset>
        <legend className="caption">{t("computerPlays")}</legend>
        <div className="goose-options">
          {seats.map(({ name, emblem, computer, skill }, player) => (
            <div key={emblem} className="row">
              <Checkbox checked={computer} onChange={(chosen) => host.setComputer(player, chosen)}>
                <Emblem index={emblem} /> <bdi>{name}</bdi>
              </Checkbox>
              {choice && computer && (
                <SkillPicker name={name} skill={skill} onChange={(chosen) => host.setComputer(player, true, chosen)} />
              )}
            </div>
          ))}
        </div>
      </fieldset>
      <Checkbox checked={realDice} onChange={host.setRealDice}>
        {t("realDice")}
      </Checkbox>
      {isUnderWay && (
        <GiveUp icon="again" action={t("restart")} warning={t("restartWarning")} onConfirm={host.restart} />
      )}
    </>
  );
}

interface GiveUpProps extends Pick<ButtonProps, "icon"> {
  readonly action: string;
  readonly warning: string;
  readonly onConfirm: () => void;
}

/** A button that would end a game under way, and so asks first. */
export function GiveUp(props: GiveUpProps): ReactElement {
  return (
    <ConfirmButton question={useLocalStrings()("giveUp")} {...props}>
      {props.action}
    </ConfirmButton>
  );
}
