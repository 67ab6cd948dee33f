import type { ReactElement } from "react";
import type { Language, Localized } from "../../../base/language.ts";
import { faultOfName } from "../../../goose/players.ts";
import { freeEmblem } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Checkbox, TextInput } from "../../ui/inputs.tsx";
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

interface EntrantsProps {
  readonly entrants: readonly Entrant[];
  /** Faults are kept quiet until the first try to start: half-typed names are often empty or alike. */
  readonly showFaults: boolean;
  readonly onChange: (entrants: readonly Entrant[]) => void;
}

export function Entrants({ entrants, showFaults, onChange }: EntrantsProps): ReactElement {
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
            {t("computer")} <span className="visually-hidden">{seat + 1}</span>
          </Checkbox>
          <Button
            look="quiet"
            size="compact"
            icon="close"
            label={t("remove", { number: seat + 1 })}
            disabled={entrants.length === 1}
            onClick={() => onChange(entrants.toSpliced(seat, 1))}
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
