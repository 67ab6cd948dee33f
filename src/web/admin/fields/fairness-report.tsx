import "./fairness.css";
import type { ReactElement } from "react";
import type { Fairness } from "../../../api/fields.ts";
import { at } from "../../../base/errors.ts";
import { Emblem, playerColour } from "../../ui/emblem.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import { useFairnessStrings } from "./fairness-strings.ts";

/** Names the duel of seats 1 and 2 if that is at fault, and otherwise the seat that stands out most from the rest. */
function Verdict({ report: { fair, limit, seats, pairs } }: { readonly report: Fairness }): ReactElement {
  const t = useFairnessStrings();
  const language = useLanguage();
  const range = { least: formatPercent(1 - limit, language, 0), most: formatPercent(limit, language, 0) };
  if (fair) {
    return (
      <Notice tone="success">
        <b>{t("fair")}</b> {t("withinLimit", range)} {pairs.some((pair) => !pair.fair) && t("unevenPairs")}
      </Notice>
    );
  }
  const duel = at(pairs, 0);
  const byDistance = seats.toSorted((a, b) => Math.abs(b.share - 0.5) - Math.abs(a.share - 0.5));
  const { seat, share } = duel.fair ? at(byDistance, 0) : duel;
  const facts = { ...range, seat, against: duel.against, share: formatPercent(share, language) };
  return (
    <Notice tone="error">
      <b>{t("unfair")}</b> {t(duel.fair ? "againstRest" : "againstOne", facts)} {t("advice", range)}
    </Notice>
  );
}

export function FairnessReport({ report }: { readonly report: Fairness }): ReactElement {
  const t = useFairnessStrings();
  const language = useLanguage();
  const percent = (share: number): string => formatPercent(share, language);
  const { exact, battles, level, endings, margin = 0 } = report;
  return (
    <div className="stack admin-fairness">
      <Verdict report={report} />
      <figure>
        <figcaption className="caption">{t("shares")}</figcaption>
        <ol className="plain-list">
          {report.seats.map(({ seat, share }) => (
            <li key={seat}>
              <span>
                <Emblem index={seat - 1} /> {t("seat", { seat })}
              </span>
              <span className="admin-share">
                <span style={{ width: `${share * 100}%`, background: playerColour(seat - 1) }} />
              </span>
              <b className="figures">{percent(share)}</b>
            </li>
          ))}
        </ol>
      </figure>
      <p className="small">
        {t(endings.water > 0 ? "endingsWithTide" : "endings", {
          fire: percent(endings.fire / battles),
          water: percent(endings.water / battles),
          limit: percent(endings.limit / battles),
        })}
      </p>
      <details>
        <summary>{t("pairs")}</summary>
        <Pairs pairs={report.pairs} />
      </details>
      <p className="small soft">{t(exact ? "exact" : "sampled", { battles, level, margin: percent(margin) })}</p>
    </div>
  );
}

function Pairs({ pairs }: Pick<Fairness, "pairs">): ReactElement {
  const t = useFairnessStrings();
  const language = useLanguage();
  return (
    <table className="data figures small">
      <thead>
        <tr>
          {(["seats", "wins", "draws", "losses", "points"] as const).map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pairs.map(({ seat, against, wins, draws, losses, share, fair }) => (
          <tr key={`${seat} ${against}`} className={fair ? undefined : "lopsided"}>
            <th scope="row">{t("pair", { seat, against })}</th>
            <td>{formatNumber(wins, language)}</td>
            <td>{formatNumber(draws, language)}</td>
            <td>{formatNumber(losses, language)}</td>
            <td>
              {formatPercent(share, language)}
              {!fair && <span className="visually-hidden"> {t("lopsided")}</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
