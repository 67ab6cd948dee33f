import type { ReactElement, ReactNode } from "react";
import { MAX_JOINED_ENTRANTS } from "../../api/tournament-limits.ts";
import type { TournamentEntrant } from "../../api/tournaments.ts";
import { Button } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { EntrantName } from "./parts.tsx";
import { useTournamentStrings } from "./strings.ts";

interface RosterProps {
  readonly entrants: readonly TournamentEntrant[];
  readonly onRemove: ((id: number) => void) | undefined;
  /** Above the list. */
  readonly children: ReactNode;
}

/** Who has been entered so far. */
export function Roster({ entrants, onRemove, children }: RosterProps): ReactElement {
  const t = useTournamentStrings();
  return (
    <section className="card stack">
      <h2 aria-live="polite">{t("entered", { count: entrants.length, most: MAX_JOINED_ENTRANTS })}</h2>
      {children}
      <ul className="plain-list tournament-roster">
        {entrants.map((entrant, index) => (
          <li key={entrant.id}>
            <Emblem index={index} />
            <EntrantName entrant={entrant} />
            {onRemove && !entrant.mine && (
              <Button
                look="quiet"
                size="compact"
                icon="close"
                label={t("remove", { name: entrant.name })}
                onClick={() => onRemove(entrant.id)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
