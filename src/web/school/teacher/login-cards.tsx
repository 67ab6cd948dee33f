import type { ReactElement } from "react";
import type { LoginCard } from "../../../api/classes.ts";
import { AddressChoice, QrCode, Unreachable, useReachableOrigin } from "../../online/invitation.tsx";
import { TankArt } from "../../tanks/board/tank-art.tsx";
import { useSchoolStrings } from "../strings.ts";

export function LoginCards({
  cards,
  className,
}: {
  readonly cards: readonly LoginCard[];
  readonly className: string;
}): ReactElement {
  const t = useSchoolStrings();
  const reachable = useReachableOrigin();
  const address = `${reachable ?? location.origin}/class`;
  return (
    <>
      {reachable === null && (
        <div className="not-printed">
          <Unreachable />
        </div>
      )}
      {cards.length > 0 && <AddressChoice />}
      <ul className="plain-list login-cards">
        {cards.map(({ pupilId, realName, tankName, code }) => (
          <li key={pupilId}>
            <div>
              <p className="login-name">
                <bdi>{realName}</bdi> <small>{className}</small>
              </p>
              <p className="login-tank">
                <svg viewBox="-21 -21 42 42" aria-hidden="true">
                  <TankArt index={pupilId % 8} />
                </svg>
                {t("yourTank")} <b>{tankName}</b>
              </p>
              <p className="login-help">
                {t("goTo")} <b>{address.replace("http://", "")}</b>
              </p>
              <p className="login-code">{code}</p>
            </div>
            <QrCode url={`${address}#${code}`} />
          </li>
        ))}
      </ul>
    </>
  );
}
