import type { ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import { fieldShares } from "../../../tanks/duel/score.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { classes } from "../../ui/button.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import type { ScoreReply } from "../../workers/jobs/score.ts";
import { keepField } from "../field-picker.tsx";
import { Change } from "../score-parts.tsx";
import { type Choices, withField } from "./choices.ts";
import { useWorkshopStrings } from "./strings.ts";
import type { ReadMatchup } from "./use-matchup.ts";

interface FieldSharesProps {
  readonly read: ReadMatchup;
  readonly reply: ScoreReply | undefined;
  readonly onChange: (choices: Choices) => void;
}

/** The place of the lowest share, or −1 if they are all the same. */
export function weakestOf(shares: readonly number[]): number {
  const least = Math.min(...shares);
  return shares.some((share) => share > least) ? shares.indexOf(least) : -1;
}

/** The score on each of the ladder's fields, in a line. */
export function FieldLine({ read, reply }: Omit<FieldSharesProps, "onChange">): ReactElement {
  const t = useWorkshopStrings();
  const language = useLanguage();
  const shares = reply ? fieldShares(reply.now) : [];
  return (
    <span className="field-line">
      {[...read.fields.entries()].map(([index, field]) => {
        const isWeakest = index === weakestOf(shares);
        return (
          <span key={index} className={classes(isWeakest && "weakest")}>
            <bdi>{fieldTitle(field, language)}</bdi> <Share share={shares[index]} />
            {isWeakest && ` (${t("weakest")})`}
          </span>
        );
      })}
    </span>
  );
}

/** The same, with what each has gained since the last saved version. Any can be chosen alone. */
export function FieldButtons({ read, reply, onChange }: FieldSharesProps): ReactElement {
  const t = useWorkshopStrings();
  const language = useLanguage();
  const { choices, fields, level } = read;
  const [now = [], saved] = [reply?.now, reply?.saved].map((card) => card && fieldShares(card));
  return (
    <fieldset className="field-shares">
      <legend className="caption">{t("ladderFields", { level })}</legend>
      {[...fields.entries()].map(([index, field]) => {
        const title = fieldTitle(field, language);
        const gain = saved ? at(now, index) - at(saved, index) : 0;
        const isWeakest = index === weakestOf(now);
        return (
          <button
            key={index}
            type="button"
            className={classes(isWeakest && "weakest")}
            title={t("alone", { field: title })}
            onClick={() => onChange(withField(choices, keepField(field), field))}
          >
            <bdi>{title}</bdi>
            <span>
              <Share share={now[index]} /> {gain !== 0 && <Change gain={gain} />}
            </span>
            {isWeakest && <small>{t("weakest")}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}

function Share({ share }: { readonly share: number | undefined }): ReactElement {
  const language = useLanguage();
  return <b className="figures">{share === undefined ? "…" : formatPercent(share, language, 0)}</b>;
}
