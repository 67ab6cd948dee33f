import "./fairness.css";
import type { ReactElement } from "react";
import type { Fairness } from "../../../api/fields.ts";
import { Emblem, playerColour } from "../../ui/emblem.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import { useFairnessStrings } from "./fairness-strings.ts";

interface Edge {
  readonly seat: number;
  readonly against: number;
  readonly share: number;
}

/** The most lopsided pair, from the side that it favours. */
function widestEdge({ pairs }: Fairness): Edge | undefined {
  return pairs
    .map(({ seat, against, share }) =>
      share >= 0.5 ? { seat, against, share } : { seat: against, against: seat, share: 1 - share },
    )
    .sort((a, b) => b.share - a.share)[0];
}

export function FairnessReport({ report }: { readonly report: Fairness }): ReactElement {
  const t = useFairnessStrings();
  const language = useLanguage();
  const percent = (share: number): string => formatPercent(share, language);
  const { fair, exact, battles, level, margin = 0 } = report;
  const edge = widestEdge(report);
  const limit = formatPercent(report.limit, language, 0);
  return (
    <div className="stack admin-fairness">
      <Notice tone={fair ? "success" : "error"}>
        <b>{t(fair ? "fair" : "unfair")}</b>{" "}
        {fair || !edge ? t("withinLimit", { limit }) : t("overLimit", { ...edge, share: percent(edge.share), limit })}
      </Notice>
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
