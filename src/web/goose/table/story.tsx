import { type ReactElement, useMemo } from "react";
import { at } from "../../../base/errors.ts";
import { listOf } from "../../../base/language.ts";
import { marginOfSample } from "../../../base/random.ts";
import { describeMove, type Game } from "../../../goose/index.ts";
import type { Seat } from "../../../goose/seats.ts";
import { type Luck, type Price, pricesOf, type Story, storyOf } from "../../../goose/story.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { defineStrings, formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import type { LineReply } from "../../workers/jobs/odds-line.ts";
import { isolated } from "./isolated.ts";
import { useTableStrings } from "./strings.ts";

const useStrings = defineStrings("goose-story", {
  title: { en: "How it went", it: "Com'è andata" },
  tell: { en: "Work out the luck", it: "Calcola la fortuna" },
  swing: { en: "The biggest swing.", it: "Il colpo di scena." },
  swingText: {
    en: "Throw {{number}} took {{name}}'s chance from {{before}} to {{after}}.",
    it: "Il tiro {{number}} porta {{name}} da {{before}} a {{after}}.",
  },
  luckiest: { en: "Luckiest: {{name}},", it: "Più fortuna: {{name}}." },
  unluckiest: { en: "Unluckiest: {{name}},", it: "Meno fortuna: {{name}}." },
  luck: { en: "whose own throws were worth {{points}} points.", it: "I suoi tiri valgono {{points}} punti." },
  price: {
    en: "Greed cost {{greed}}. Haste cost {{haste}}.",
    it: "Prezzo dell'ingordigia: {{greed}}. Della fretta: {{haste}}.",
  },
  steps_one: { en: "1 step", it: "1 passo" },
  steps_other: { en: "{{count}} steps", it: "{{count}} passi" },
  dropped: { en: "{{count}} gold", it: "{{count}} d'oro" },
  passed: { en: "{{count}} gold left on the road", it: "{{count}} d'oro lasciato per strada" },
  chance: { en: "{{count}} points", it: "{{count}} punti" },
  nothing: { en: "nothing", it: "niente" },
  points: { en: "A point is 1% of the chance to win.", it: "Un punto è l'1% di probabilità di vincere." },
  exact: { en: "The chances are exact.", it: "Le probabilità sono esatte." },
  sampled: {
    en: "The chances are sampled, from {{games}} games each: ±{{margin}}.",
    it: "Le probabilità sono stimate, ognuna su {{games}} partite: ±{{margin}}.",
  },
  counted: { en: "Steps and gold are exact.", it: "Passi e oro sono esatti." },
});

/** A smaller loss of chance could be only the noise of two samples. */
const LEAST_TOLD = 0.02;

interface GameStoryProps {
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** Undefined while the odds are switched off. */
  readonly line: LineReply | undefined;
  readonly onWantOdds: () => void;
}

/** A finished game in a few lines. */
export function GameStory({ game, seats, line, onWantOdds }: GameStoryProps): ReactElement | null {
  const t = useStrings();
  const tableText = useTableStrings();
  const language = useLanguage();
  const prices = useMemo(() => pricesOf(game), [game]);
  const story = useMemo(() => {
    const known = line?.points.filter((point) => point !== undefined) ?? [];
    return known.length > game.moves.length ? storyOf(game, known) : undefined;
  }, [game, line]);
  const hasRivals = seats.length > 1;
  if (!hasRivals && prices.length === 0) return null;

  const priceText = ({ stepsLost, goldDropped, goldPassed }: Price, player: number): string => {
    const { greed = 0, haste = 0 } = story?.lost[player] ?? {};
    const points = (lost: number): number => (lost >= LEAST_TOLD ? Math.round(lost * 100) : 0);
    const costs = (...items: [key: "steps" | "dropped" | "passed" | "chance", count: number][]): string =>
      listOf(
        items.flatMap(([key, count]) => (count > 0 ? t(key, { count }) : [])),
        "and",
        language,
      ) || t("nothing");
    return t("price", {
      greed: costs(["steps", stepsLost], ["dropped", goldDropped], ["chance", points(greed)]),
      haste: costs(["passed", goldPassed], ["chance", points(haste)]),
    });
  };
  const oddsNote = (): string => {
    if (line?.problem) return tableText("noOdds", { cause: line.problem[language] });
    if (!story) return tableText("working");
    const { games } = story;
    const sample = games && {
      games: formatNumber(games, language),
      margin: formatPercent(marginOfSample(games), language),
    };
    return `${t("points")} ${sample ? t("sampled", sample) : t("exact")}`;
  };
  return (
    <section className="goose-story" aria-label={t("title")}>
      <h3 className="caption">{t("title")}</h3>
      <ul className="plain-list">
        {hasRivals && story && <LuckLines game={game} seats={seats} story={story} />}
        {prices.map((price, player) => {
          const seat = at(seats, player);
          return <Line key={seat.emblem} seat={seat} lead={`${seat.name}.`} text={priceText(price, player)} />;
        })}
      </ul>
      <p className="soft">
        {hasRivals && line && oddsNote()} {prices.length > 0 && t("counted")}
      </p>
      {hasRivals && !line && (
        <Button size="compact" onClick={onWantOdds}>
          {t("tell")}
        </Button>
      )}
    </section>
  );
}

function LuckLines(props: Pick<GameStoryProps, "game" | "seats"> & { readonly story: Story }): ReactElement | null {
  const t = useStrings();
  const language = useLanguage();
  const { game, seats } = props;
  const { swing, luck } = props.story;
  if (!swing) return null;
  const swung = at(seats, swing.player);
  const swingText = t("swingText", {
    number: swing.move + 1,
    name: swung.name,
    before: formatPercent(swing.before, language, 0),
    after: formatPercent(swing.after, language, 0),
  });
  const luckLine = (title: "luckiest" | "unluckiest", { player, gain, margin }: Luck): ReactElement => {
    const seat = at(seats, player);
    const whole = Math.round(gain * 100);
    const points = `${whole < 0 ? "−" : "+"}${Math.abs(whole)}${margin > 0 ? `\u00a0±${Math.ceil(margin * 100)}` : ""}`;
    return <Line seat={seat} lead={t(title, { name: seat.name })} text={t("luck", { points })} />;
  };
  const told = describeMove(game, at(game.moves, swing.move), language).join(" ");
  return (
    <>
      <Line seat={swung} lead={t("swing")} text={`${swingText} ${told}`} />
      {luckLine("luckiest", at(luck, 0))}
      {luckLine("unluckiest", at(luck, luck.length - 1))}
    </>
  );
}

function Line({ seat, lead, text }: { seat: Seat; lead: string; text: string }): ReactElement {
  return (
    <li>
      <Emblem index={seat.emblem} />
      <span>
        <b>{isolated(lead)}</b> {isolated(text)}
      </span>
    </li>
  );
}
