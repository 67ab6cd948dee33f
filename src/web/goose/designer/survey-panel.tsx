import type { ReactElement } from "react";
import type { Odds, Survey } from "../../../goose/index.ts";
import { Emblem, playerColour } from "../../ui/emblem.tsx";
import { formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import { useDesignerStrings } from "./strings.ts";

interface FiguresProps {
  readonly survey: Survey;
  readonly odds: Odds;
  readonly withGold: boolean;
}

export function SurveyFigures({ survey, odds, withGold }: FiguresProps): ReactElement {
  const t = useDesignerStrings();
  const language = useLanguage();
  const number = (value: number, decimals = 0): string => formatNumber(value, language, decimals);
  const { short, long } = survey.spread;
  const best = Math.max(...odds.wins, odds.draw);
  const sample = { games: number(survey.odds.games), margin: formatPercent(survey.odds.margin, language) };
  const bar = (chance: number, background: string): ReactElement => (
    <>
      <span className="bar">
        <span style={{ width: `${(100 * chance) / best}%`, background }} />
      </span>
      <span className="figures">{formatPercent(chance, language)}</span>
    </>
  );
  return (
    <>
      <dl className="goose-figures">
        <div>
          <dt className="caption">{t("meanLength")}</dt>
          <dd>{number(odds.meanThrows, 1)}</dd>
        </div>
        <div>
          <dt className="caption">{t("spread")}</dt>
          <dd>{`${number(short)}–${number(long)}`}</dd>
        </div>
        {withGold && (
          <div>
            <dt className="caption">{t("overloadRate")}</dt>
            <dd>{formatPercent(survey.overloadRate, language)}</dd>
          </div>
        )}
      </dl>
      <Lengths survey={survey} />
      <h3 className="caption">{t("bySeat")}</h3>
      <ul className="goose-seat-odds plain-list small">
        {[...odds.wins.entries()].map(([seat, chance]) => (
          <li key={seat}>
            <span>
              <Emblem index={seat} /> {t("seat", { number: seat + 1 })}
            </span>
            {bar(chance, playerColour(seat))}
          </li>
        ))}
        {odds.draw > 0 && (
          <li>
            <span>{t(odds.wins.length > 1 ? "draw" : "trapped")}</span>
            {bar(odds.draw, "var(--ink-soft)")}
          </li>
        )}
      </ul>
      <p className="small soft">{t(odds.exact ? "exactNote" : "sampleNote", sample)}</p>
    </>
  );
}

const MOST_BARS = 40;

/** A histogram of game lengths, with the middle eight tenths in colour. */
function Lengths({ survey: { lengths, spread } }: { readonly survey: Survey }): ReactElement {
  const t = useDesignerStrings();
  // The long tail of rare games would squeeze the rest into a corner.
  const shown = Math.min(lengths.length, Math.ceil(spread.long * 1.7));
  const width = Math.ceil(shown / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(shown / width) }, (_, bar) => ({
    from: bar * width,
    share: lengths.slice(bar * width, (bar + 1) * width).reduce((sum, share) => sum + share, 0),
  }));
  const tallest = Math.max(...bars.map(({ share }) => share));
  return (
    <figure className="goose-lengths">
      <div role="img" aria-label={t("histogram", spread)}>
        {bars.map(({ from, share }) => (
          <span
            key={from}
            className={from + width > spread.short && from <= spread.long ? "usual" : undefined}
            style={{ height: `${(100 * share) / tallest}%` }}
          />
        ))}
      </div>
      <figcaption className="soft figures">
        <span>0</span>
        <span>{t("throwsPerGame")}</span>
        <span>{bars.length * width}</span>
      </figcaption>
    </figure>
  );
}
