import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import { MAX_STRATEGIES, MAX_STRATEGY_NAME_LENGTH } from "../../../api/limits.ts";
import { starterSource } from "../../../api/starter.ts";
import { STRATEGY_LIMITS } from "../../../tanks/language/strategy.ts";
import { call } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { readStrategyFile } from "../../tanks/strategy-file.ts";
import { useWorkshopStrings } from "../../tanks/workshop/strings.ts";
import { Button } from "../../ui/button.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { copyToGarage, DraftOffer } from "./draft-offer.tsx";
import { useGarageStrings } from "./strings.ts";

export function GaragePage({ player }: { readonly player: Player }): ReactElement {
  const t = useGarageStrings();
  const importLabel = useWorkshopStrings()("import");
  const language = useLanguage();
  usePageTitle(t("title"));
  const navigate = useNavigate();
  const action = useAction();
  const [problem, setProblem] = useState<FileProblem>();
  const create = async (number: number): Promise<void> => {
    const { id } = await call("POST /strategies", {
      body: { name: t("freshName", { number }), source: starterSource(language) },
    });
    await navigate(`/arena/garage/${id}`);
  };
  const importFile = (bytes: Uint8Array, fileName: string): void => {
    const { name, source } = readStrategyFile(bytes, fileName);
    void action.run(async () => {
      const [id] = await copyToGarage([{ name: name.slice(0, MAX_STRATEGY_NAME_LENGTH), source, versions: [] }]);
      await navigate(`/arena/garage/${id}`);
    });
  };
  return (
    <div className="page stack arena-medium">
      <h1>{t("title")}</h1>
      <DraftOffer player={player} />
      <Loaded answer={useAnswer("GET /strategies")}>
        {({ strategies }) => (
          <>
            <p className="soft">
              {t("intro", { count: strategies.length, most: MAX_STRATEGIES, tank: player.tank.name })}
            </p>
            <div className="row">
              <Button
                look="primary"
                icon="plus"
                disabled={action.busy}
                onClick={() => action.run(() => create(strategies.length + 1))}
              >
                {t("fresh")}
              </Button>
              <OpenFileButton limit={STRATEGY_LIMITS.bytes} onOpen={importFile} onProblem={setProblem}>
                {importLabel}
              </OpenFileButton>
            </div>
            <Refusal action={action} />
            {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
            <ul className="card plain-list arena-rows">
              {strategies
                .toSorted((one, other) => Number(other.active) - Number(one.active))
                .map(({ id, name, active, version, hasDraft, updatedAt }) => (
                  <li key={id}>
                    <Link className="battle-row" to={`/arena/garage/${id}`}>
                      <Icon name="edit" />
                      <span>
                        <b>{name}</b>
                        <span className="small soft">
                          {t("version", { version })}
                          {hasDraft && `, ${t("hasDraft")}`} · {formatMoment(updatedAt, language)}
                        </span>
                      </span>
                      {active && <span className="arena-tag win">{t("active")}</span>}
                    </Link>
                  </li>
                ))}
            </ul>
          </>
        )}
      </Loaded>
    </div>
  );
}
