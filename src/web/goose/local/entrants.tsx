import type { ReactElement } from "react";
import type { Language, Localized } from "../../../base/language.ts";
import { SKILL_NAMES, SKILLS, type Skill } from "../../../goose/computers.ts";
import { faultOfName, isSameName } from "../../../goose/players.ts";
import { freeEmblem, type Seat } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Checkbox, Select, TextInput } from "../../ui/inputs.tsx";
import { singleTap } from "../../ui/single-tap.ts";
import { useLanguage } from "../../ui/strings.ts";
import type { Entrant } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

const COLOURS: readonly Localized[] = [
  { en: "Red", it: "Rosso" },
  { en: "Blue", it: "Blu" },
  { en: "Green", it: "Verde" },
  { en: "Yellow", it: "Giallo" },
  { en: "Purple", it: "Viola" },
  { en: "Teal", it: "Turchese" },
  { en: "Pink", it: "Rosa" },
  { en: "Grey", it: "Grigio" },
];

export function nameOf({ name, emblem }: Pick<Entrant, "name" | "emblem">, language: Language): string {
  return name ?? COLOURS[emblem]?.[language] ?? "";
}

/** The seat that an entrant had in the last game. One who goes by a colour is known by it in either language. */
export function seatOf(entrant: Entrant, seats: readonly Seat[]): Seat | undefined {
  const names = entrant.name === null ? Object.values(COLOURS[entrant.emblem] ?? {}) : [entrant.name];
  return seats.find((seat) => names.some((name) => isSameName(name, seat.name)));
}

interface SkillPickerProps {
  readonly name: string;
  readonly skill: Skill | undefined;
  readonly onChange: (skill: Skill) => void;
}

export function SkillPicker({ name, skill = "steady", onChange }: SkillPickerProps): ReactElement {
  const t = useLocalStrings();
  const language = useLanguage();
  const choices = SKILLS.map((value) => ({ value, label: SKILL_NAMES[value][language] }));
  return (
    <div className="goose-skill">
      <Select label={t("skillOf", { name })} hideLabel value={skill} choices={choices} onChange={onChange} />
    </div>
  );
}

interface EntrantsProps {
  /** Computers have a skill only where there is a choice. */
  readonly choice: boolean;
  readonly entrants: readonly Entrant[];
  /** Faults are kept quiet until the first try to start: half-typed names are often empty or alike. */
  readonly showFaults: boolean;
  readonly onChange: (entrants: readonly Entrant[]) => void;
}

export function Entrants({ entrants, choice, showFaults, onChange }: EntrantsProps): ReactElement {
  const t = useLocalStrings();
  const language = useLanguage();
  const names = entrants.map((entrant) => nameOf(entrant, language));
  const free = freeEmblem(entrants);
  const add = (computer: boolean): void => onChange([...entrants, { name: null, emblem: free ?? 0, computer }]);
  return (
    <fieldset className="goose-entrants">
      <legend className="caption">{t("players")}</legend>
      {entrants.map((entrant, seat) => (
        <div key={entrant.emblem} className="entrant">
          <Emblem index={entrant.emblem} />
          <TextInput
            label={t("nameOf", { number: seat + 1 })}
            hideLabel
            dir="auto"
            autoComplete="off"
            value={names[seat]}
            problem={showFaults ? faultOfName(names, seat)?.text[language] : undefined}
            onFocus={(event) => event.target.select()}
            onChange={(name) => onChange(entrants.with(seat, { ...entrant, name }))}
          />
          <Checkbox
            checked={entrant.computer}
            onChange={(computer) => onChange(entrants.with(seat, { ...entrant, computer }))}
          >
            <span className={choice && entrant.computer ? "visually-hidden" : undefined}>{t("computer")}</span>{" "}
            <span className="visually-hidden">{seat + 1}</span>
          </Checkbox>
          {choice && entrant.computer && (
            <SkillPicker
              name={names[seat] ?? ""}
              skill={entrant.skill}
              onChange={(skill) => onChange(entrants.with(seat, { ...entrant, skill }))}
            />
          )}
          <Button
            look="quiet"
            size="compact"
            icon="close"
            label={t("remove", { number: seat + 1 })}
            disabled={entrants.length === 1}
            onClick={singleTap(() => onChange(entrants.toSpliced(seat, 1)))}
          />
        </div>
      ))}
      <div className="row">
        <Button size="compact" icon="plus" disabled={free === undefined} onClick={() => add(false)}>
          {t("addPerson")}
        </Button>
        <Button size="compact" icon="plus" disabled={free === undefined} onClick={() => add(true)}>
          {t("addComputer")}
        </Button>
      </div>
    </fieldset>
  );
}
