import type { ReactElement } from "react";
import type { VersionComparison } from "../../../tanks/duel/compare.ts";
import { shareOf } from "../../../tanks/duel/duel.ts";
import { houseTank } from "../../../tanks/house/strategies.ts";
import { Button } from "../../ui/button.tsx";
import { formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import { Change, Method } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { useCompareStrings } from "./strings.ts";

interface ChangesProps {
  readonly comparison: VersionComparison;
  readonly opponent: string | undefined;
  readonly onChoose: (opponent: string) => void;
}

export function Changes({ comparison: { gain, opponents }, opponent, onChoose }: ChangesProps): ReactElement {
  const t = useCompareStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  return (
    <section className="card stack changes">
      <h2 className="row spread">
        {t(Math.abs(gain) < 1e-12 ? "level" : gain > 0 ? "better" : "worse")} <Change gain={gain} />
      </h2>
      <table className="data figures">
        <thead>
          <tr>
            {[shared("opponent"), t("old"), t("new"), t("change"), t("nowLost")].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {opponents.map((change) => {
            const name = houseTank(change.name).title[language];
            const count = change.nowLost.length;
            return (
              <tr key={change.name}>
                <th scope="row">{name}</th>
                <td>{formatPercent(shareOf(change.old), language)}</td>
                <td>{formatPercent(shareOf(change.new), language)}</td>
                <td>
                  <Change gain={change.gain} />
                </td>
                <td>
                  {count > 0 ? (
                    <Button
                      size="compact"
                      label={t("showLost", { count, name })}
                      aria-pressed={change.name === opponent}
                      onClick={() => onChoose(change.name)}
                    >
                      {formatNumber(count, language)}
                    </Button>
                  ) : (
                    0
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="small soft">
        <Method results={opponents.map((change) => change.new)} />
      </p>
    </section>
  );
}
