import type { ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import type { Game } from "../../../goose/index.ts";
import type { Seat } from "../../../goose/seats.ts";
import type { Decision } from "../../../goose/story.ts";
import { classes } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { defineStrings, formatPercent, useLanguage } from "../../ui/strings.ts";
import type { StoryReply } from "../../workers/jobs/goose.ts";
import { ArtIcon } from "../board/art.tsx";
import { DieFace } from "./dice.tsx";
import { outcomeOf } from "./offer.tsx";
import { useTableStrings } from "./strings.ts";
import { offerOf, type Scene } from "./use-playback.ts";

export const useDecisionStrings = defineStrings("goose-decisions", {
  dice: { en: "The dice decided this game.", it: "Questa partita l'hanno decisa i dadi." },
  choices: { en: "Choices decided this game.", it: "Questa partita l'hanno decisa le scelte." },
  weighing: { en: "Weighing your choices…", it: "Le vostre scelte sono sulla bilancia…" },
  best: { en: "Best choice", it: "Scelta migliore" },
  costliest: { en: "Costliest", it: "La più cara" },
  bestOf: { en: "{{name}}'s best choice", it: "La scelta migliore di {{name}}" },
  costliestOf: { en: "{{name}}'s costliest choice", it: "La scelta più cara di {{name}}" },
  told: {
    en: "{{title}}: throw {{number}} left a chance to win of {{kept}}, and the other die {{other}}. See it on the board",
    it: "{{title}}: al tiro {{number}} vinceva al {{kept}}, con l'altro dado al {{other}}. Guardala sul tabellone",
  },
  none: { en: "None stands out", it: "Nessuna spicca" },
  hint: { en: "Tap a choice to see it on the board.", it: "Tocca una scelta per vederla sul tabellone." },
  back: { en: "Back to the podium", it: "Torna al podio" },
});

const KINDS = ["best", "costliest"] as const;

/** A choice that is shown on the board again. */
export interface Recalled extends Decision {
  readonly title: string;
}

/** The table as it stood when that choice was made. */
export function sceneAt(game: Game, { move: shown }: Decision): Scene {
  const [before, { dice, kept }] = [game.after(shown), at(game.moves, shown)];
  const offer = offerOf(before, dice, kept);
  return { shown, position: before.position, move: undefined, dice, offer, busy: false, tumble: 0, motion: undefined };
}

interface DecisionsProps {
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** Undefined while it is worked out. */
  readonly told: StoryReply | undefined;
  readonly onRecall: (recalled: Recalled) => void;
}

/** Under the podium: what decided the game, and each player's best and costliest choice. */
export function Decisions({ game, seats, told, onRecall }: DecisionsProps): ReactElement | null {
  const t = useDecisionStrings();
  const tableText = useTableStrings();
  const language = useLanguage();
  if (told && !("story" in told)) return null;
  const story = told?.story;
  const hasAny = story && [...story.best, ...story.costliest].some(Boolean);
  const cell = (kind: (typeof KINDS)[number], player: number): ReactElement => {
    const decision = story?.[kind][player];
    if (!decision) {
      return (
        <span role="img" aria-label={t(story ? "none" : "weighing")} title={t(story ? "none" : "weighing")}>
          {story ? "–" : "…"}
        </span>
      );
    }
    const title = t(`${kind}Of`, { name: at(seats, player).name });
    const { face, kind: colour, stop, pictures } = outcomeOf(at(game.moves, decision.move));
    const [kept, other] = [formatPercent(decision.kept, language, 0), formatPercent(decision.other, language, 0)];
    const change = Math.round(100 * decision.kept) - Math.round(100 * decision.other);
    const picture = pictures.at(-1);
    return (
      <button
        type="button"
        className={classes("goose-decision", colour)}
        onClick={() => onRecall({ ...decision, title })}
      >
        <i className="visually-hidden">{t("told", { title, number: decision.move + 1, kept, other })}</i>
        <DieFace face={face} />
        {picture ? <ArtIcon name={picture.art} /> : <span aria-hidden="true">{stop}</span>}
        <b aria-hidden="true">{change > 0 ? `+${change}` : `−${-change}`}%</b>
      </button>
    );
  };
  return (
    <div className="goose-decisions">
      <p role="status">{story ? story.decidedBy && t(story.decidedBy) : t("weighing")}</p>
      {(hasAny || !story) && (
        <table>
          <caption className="small soft">{t("hint")}</caption>
          <thead>
            <tr>
              {[tableText("player"), ...KINDS.map((kind) => t(kind))].map((title) => (
                <th key={title} scope="col" className="caption">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {seats.map(({ name, emblem }, player) => (
              <tr key={emblem}>
                <th scope="row">
                  <Emblem index={emblem} /> <bdi>{name}</bdi>
                </th>
                {KINDS.map((kind) => (
                  <td key={kind}>{cell(kind, player)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
