import { type ReactElement, useMemo } from "react";
import { at } from "../../../base/errors.ts";
import { listOf } from "../../../base/language.ts";
import { describeMove, type Game } from "../../../goose/index.ts";
import { hasGold } from "../../../goose/level.ts";
import { standingsOf } from "../../../goose/move.ts";
import { ordinal } from "../../../goose/narration.ts";
import { eveningScore, type Seat } from "../../../goose/seats.ts";
import { type Price, pricesOf, type Story } from "../../../goose/story.ts";
import { Emblem } from "../../ui/emblem.tsx";
import { defineStrings, formatPercent, useLanguage } from "../../ui/strings.ts";
import type { StoryReply } from "../../workers/jobs/goose.ts";
import { isolated } from "./isolated.ts";
import { OddsChart } from "./odds-chart.tsx";
import { useTableStrings } from "./strings.ts";

const useStrings = defineStrings("goose-story", {
  swing: { en: "The biggest swing.", it: "Il colpo di scena." },
  swingText: {
    en: "Throw {{number}} took {{name}}'s chance from {{before}} to {{after}}.",
    it: "Il tiro {{number}} porta {{name}} da {{before}} a {{after}}.",
  },
  lucky: { en: "The dice were kindest to {{name}}.", it: "I dadi hanno sorriso soprattutto a {{name}}." },
  unlucky: { en: "The dice were hardest on {{name}}.", it: "I dadi si sono accaniti soprattutto su {{name}}." },
  price: {
    en: "Greed cost {{greed}}. Haste cost {{haste}}.",
    it: "Prezzo dell'ingordigia: {{greed}}. Della fretta: {{haste}}.",
  },
  steps_one: { en: "1 step", it: "1 passo" },
  steps_other: { en: "{{count}} steps", it: "{{count}} passi" },
  dropped: { en: "{{count}} gold", it: "{{count}} d'oro" },
  passed: { en: "{{count}} gold left on the road", it: "{{count}} d'oro lasciato per strada" },
  chance: { en: "{{count}}% in winning chances", it: "{{count}}% di probabilità di vincere" },
  nothing: { en: "nothing", it: "niente" },
  allSteady: {
    en: "From each throw, everybody plays on as the steady computer does.",
    it: "Da ogni tiro, tutti continuano come il computer prudente.",
  },
});

interface HowItWentProps {
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** Undefined while it is worked out. */
  readonly told: StoryReply | undefined;
}

/** A finished game's figures. They follow from the game alone, and so are the same on every device. */
export function HowItWent({ game, seats, told }: HowItWentProps): ReactElement {
  const t = useStrings();
  const language = useLanguage();
  const prices = useMemo(() => pricesOf(game), [game]);
  const story = told && "story" in told ? told.story : undefined;
  const line = told && "line" in told ? { points: told.line } : { points: [], ...told };
  const priceText = ({ stepsLost, goldDropped, goldPassed }: Price, player: number): string => {
    const { greed = 0, haste = 0 } = story?.lost[player] ?? {};
    const costs = (...items: [key: "steps" | "dropped" | "passed" | "chance", count: number][]): string =>
      listOf(
        items.flatMap(([key, count]) => (count > 0 ? t(key, { count }) : [])),
        "and",
        language,
      ) || t("nothing");
    return t("price", {
      greed: costs(["steps", stepsLost], ["dropped", goldDropped], ["chance", Math.round(100 * greed)]),
      haste: costs(["passed", goldPassed], ["chance", Math.round(100 * haste)]),
    });
  };
  return (
    <div className="goose-story">
      <Scores game={game} seats={seats} />
      {seats.length > 1 && (
        <OddsChart
          line={line}
          seats={seats}
          shown={game.moves.length}
          method={game.choice ? t("allSteady") : undefined}
        />
      )}
      <ul className="plain-list">
        {story && <LuckLines game={game} seats={seats} story={story} />}
        {prices.map((price, player) => {
          const seat = at(seats, player);
          return <Line key={seat.emblem} seat={seat} lead={`${seat.name}.`} text={priceText(price, player)} />;
        })}
      </ul>
    </div>
  );
}

function Scores({ game, seats: before }: Pick<HowItWentProps, "game" | "seats">): ReactElement {
  const { level, position } = game;
  const [standings, seats] = [standingsOf(level, position), eveningScore(before, position.winner)];
  const scored = hasGold(level) && position.status === "won";
  const t = useTableStrings();
  const language = useLanguage();
  const titles = scored ? [t("arrived"), t("gold"), t("medal"), t("score")] : [t("square")];
  const isEvening = seats.some(({ wins }) => wins > 0);
  if (isEvening) titles.push(t("won"));
  return (
    <table className="figures">
      <thead>
        <tr>
          {[t("player"), ...titles].map((title) => (
            <th key={title} scope="col" className="caption">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, place, gold, medal, score, square }) => (
          <tr key={player}>
            <th scope="row">
              <Emblem index={at(seats, player).emblem} /> <bdi>{at(seats, player).name}</bdi>
            </th>
            {scored ? (
              <>
                <td>{ordinal(place ?? 0, language)}</td>
                <td>{gold}</td>
                <td>+ {medal}</td>
                <td>
                  = <b>{score}</b>
                </td>
              </>
            ) : (
              <td>{square}</td>
            )}
            {isEvening && <td className="won">{at(seats, player).wins}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function LuckLines({ game, seats, story }: Pick<HowItWentProps, "game" | "seats"> & { story: Story }): ReactElement {
  const t = useStrings();
  const language = useLanguage();
  const { swing } = story;
  const swingText =
    swing &&
    [
      t("swingText", {
        number: swing.move + 1,
        name: at(seats, swing.player).name,
        before: formatPercent(swing.before, language, 0),
        after: formatPercent(swing.after, language, 0),
      }),
      ...describeMove(game, at(game.moves, swing.move), language),
    ].join(" ");
  return (
    <>
      {swing && <Line seat={at(seats, swing.player)} lead={t("swing")} text={swingText} />}
      {(["lucky", "unlucky"] as const).map((key) => {
        const seat = seats[story[key] ?? -1];
        return seat && <Line key={key} seat={seat} text={t(key, { name: seat.name })} />;
      })}
    </>
  );
}

function Line({ seat, lead = "", text = "" }: { seat: Seat; lead?: string; text: string | undefined }): ReactElement {
  return (
    <li>
      <Emblem index={seat.emblem} />
      <span>
        <b>{isolated(lead)}</b> {isolated(text)}
      </span>
    </li>
  );
}
