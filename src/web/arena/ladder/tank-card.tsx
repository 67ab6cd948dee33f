import type { ReactElement, ReactNode } from "react";
import type { TankProfile } from "../../../api/ladder.ts";
import { figuresAt } from "../../../tanks/field/figures.ts";
import { Honours } from "../../league/parts.tsx";
import { TankArt } from "../../tanks/board/tank-art.tsx";
import { useArenaStrings } from "../strings.ts";
import { useLadderStrings } from "./strings.ts";

interface TankCardProps {
  readonly tank: TankProfile;
  readonly isMine: boolean;
  readonly children?: ReactNode;
}

export function TankCard({ tank, isMine, children }: TankCardProps): ReactElement {
  const t = useLadderStrings();
  const level = useArenaStrings()("level", { level: tank.level });
  return (
    <section className="card tank-card">
      <svg viewBox="-30 -30 60 60" aria-hidden="true">
        <circle r="28.5" fill="#eee2b8" stroke="var(--print-ink)" strokeWidth="1.2" />
        <circle
          r="25.5"
          fill="none"
          stroke="var(--print-gold)"
          strokeWidth="1.5"
          strokeDasharray="1 3"
          strokeLinecap="round"
        />
        <g transform="rotate(35)">
          <TankArt index={isMine ? 0 : 1} />
        </g>
      </svg>
      <div>
        <h1>
          <bdi>{tank.name}</bdi>
        </h1>
        <p className="tank-card-level">
          {level}{" "}
          {tank.wins + tank.draws + tank.defeats > 0 && <span className="soft">{t("rank", { rank: tank.rank })}</span>}
        </p>
        <p className="small soft">{t("figures", { ...figuresAt(tank.level) })}</p>
      </div>
      <dl className="tank-card-record figures">
        {(["wins", "draws", "defeats"] as const).map((key) => (
          <div key={key}>
            <dt className="caption">{t(key)}</dt>
            <dd>{tank[key]}</dd>
          </div>
        ))}
      </dl>
      <Honours name={tank.name} />
      {children}
    </section>
  );
}
