import { type ReactElement, Suspense, useState } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { MAX_STRATEGY_NAME_LENGTH } from "../../../api/limits.ts";
import { starterSource } from "../../../api/starter.ts";
import { InputError } from "../../../base/errors.ts";
import { readText } from "../../../base/text.ts";
import { workshopPath } from "../../../shared/work/paths.ts";
import { houseStrategyIn, houseTank, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { STRATEGY_LIMITS } from "../../../tanks/language/strategy.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/download.ts";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { lazyAhead } from "../../ui/lazy-ahead.ts";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { printForEditor } from "../editor/comments.ts";
import { FIRST_NAME, useStrategies } from "../strategies/browser.ts";
import type { Changes, OwnStrategy, StrategyList } from "../strategies/strategies.ts";
import { useTankStrings } from "../strings.ts";
import { versionKey } from "./comparison.tsx";
import { useWorkshopStrings } from "./strings.ts";

const ShareDialog = lazyAhead(() => import("./share-dialog.tsx"));

interface StrategyDialogProps {
  /** The one that is open. */
  readonly strategy: OwnStrategy;
  readonly list: StrategyList;
  readonly onClose: () => void;
}

/** The player's strategies, and all that is done to one as a whole. */
export function StrategyDialog({ strategy, list, onClose }: StrategyDialogProps): ReactElement {
  const t = useWorkshopStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const isLeague = useSearchParams()[0].has("league");
  const { isAccount, useChanger, useVersions, edit, choose } = useStrategies();
  const changer = useChanger();
  const [versions = []] = useVersions([strategy.id]);
  const [name, setName] = useState(strategy.name);
  const [problem, setProblem] = useState<FileProblem>();
  const [dialog, setDialog] = useState<"share" | "delete">();
  const { text } = strategy;

  const open = async (id: number): Promise<void> => {
    choose?.(id);
    await navigate(workshopPath(id) + (isLeague ? "&league" : ""));
  };
  const finish = (work: (changes: Changes) => Promise<unknown>): void =>
    changer.run((changes) => work(changes).then(onClose));
  const add = (newName: string, source: string): void =>
    finish(async (changes) => open((await changes.add(newName, source)).id));
  const restore = (source: string): void =>
    finish(async (changes) => {
      // The work that it replaces becomes a version or, if it has errors, a copy: restoring loses nothing.
      const isUnsaved = !versions.some((version) => version.source === text);
      if (isUnsaved) {
        if (readStrategy(text, 1).errors.length > 0) await changes.add(strategy.name, text);
        else await changes.saveVersion(strategy);
      }
      edit(strategy, source);
      // A tank fights with the newest version, which must not be the work that was just given up.
      if (isUnsaved && isAccount) await changes.saveVersion({ ...strategy, text: source });
    });
  return (
    <Dialog wide title={t("strategies")} onClose={onClose}>
      {changer.refusal}
      <div className="strategies">
        <section className="stack">
          <ul className="plain-list strategy-list">
            {list.all.map((each) => (
              <li key={each.id}>
                <button
                  type="button"
                  aria-current={each.id === strategy.id}
                  onClick={() => open(each.id).then(onClose)}
                >
                  <bdi>{each.name}</bdi> {each.isActive && <span className="arena-tag win">{t("active")}</span>}
                </button>
              </li>
            ))}
          </ul>
          <div className="row">
            <Button
              icon="plus"
              disabled={changer.busy}
              onClick={() => add(FIRST_NAME[language], starterSource(language))}
            >
              {t("fresh")}
            </Button>
            <OpenFileButton
              takes="strategy"
              limit={STRATEGY_LIMITS.bytes}
              onOpen={(bytes, fileName) => {
                const file = readStrategyFile(bytes, fileName);
                add(file.name, file.source);
              }}
              onProblem={setProblem}
            >
              {t("import")}
            </OpenFileButton>
          </div>
          {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
          <details>
            <summary>{t("fromHouse")}</summary>
            <div className="row">
              {STRATEGY_NAMES.map((house) => {
                const { title, summary } = houseTank(house);
                const copy = (): void => add(`${title[language]} II`, printForEditor(houseStrategyIn(house, language)));
                return (
                  <Button key={house} size="compact" title={summary[language]} onClick={copy}>
                    {title[language]}
                  </Button>
                );
              })}
            </div>
          </details>
          <p className="small soft">{t(isAccount ? "keptInAccount" : "keptHere")}</p>
        </section>
        <section className="stack" aria-label={strategy.name}>
          <form className="strategy-rename" action={() => finish((changes) => changes.rename(strategy, name.trim()))}>
            <TextInput
              label={t("name")}
              required
              pattern=".*\S.*"
              maxLength={MAX_STRATEGY_NAME_LENGTH}
              value={name}
              onChange={setName}
            />
            <Button type="submit">{t("rename")}</Button>
          </form>
          <div className="row">
            <Button size="compact" icon="download" onClick={() => downloadText(`${strategy.name}.tank`, text)}>
              {t("export")}
            </Button>
            <Button size="compact" icon="link" onClick={() => setDialog("share")}>
              {t("share")}
            </Button>
            <Button size="compact" icon="copy" disabled={changer.busy} onClick={() => add(strategy.name, text)}>
              {t("duplicate")}
            </Button>
            {!strategy.isActive && (
              <Button size="compact" icon="trash" onClick={() => setDialog("delete")}>
                {t("delete")}
              </Button>
            )}
          </div>
          <h3>{t("versions")}</h3>
          <ul className="plain-list stack">
            {versions.toReversed().map(({ savedAt, version, source }) => (
              <li key={version} className="row spread">
                <span>
                  <b>{t("saved", { version })}</b> <span className="small soft">{formatMoment(savedAt, language)}</span>
                </span>
                <span className="row">
                  <Link
                    className="button compact"
                    aria-label={t("compareVersion", { version })}
                    to={`${workshopPath(strategy.id)}&old=${versionKey(strategy.key, version)}`}
                    onClick={onClose}
                  >
                    {shared("compare")}
                  </Link>
                  <Button size="compact" label={t("restoreVersion", { version })} onClick={() => restore(source)}>
                    {t("restore")}
                  </Button>
                </span>
              </li>
            ))}
          </ul>
        </section>
      </div>
      <Suspense>
        {dialog === "share" && <ShareDialog name={strategy.name} source={text} onClose={() => setDialog(undefined)} />}
      </Suspense>
      {dialog === "delete" && (
        <Confirm
          title={t("deleteTitle")}
          action={t("delete")}
          onConfirm={() => finish((changes) => changes.remove(strategy))}
          onClose={() => setDialog(undefined)}
        >
          {t("deleteHelp", { name: strategy.name })}
        </Confirm>
      )}
    </Dialog>
  );
}

/** A strategy with a few errors is opened, to be mended in the editor. A file with no rule at all is refused. */
function readStrategyFile(bytes: Uint8Array, fileName: string): { name: string; source: string } {
  const source = readText(bytes, STRATEGY_LIMITS.bytes);
  const { strategy, errors } = readStrategy(source);
  if (strategy.rules.length === 0) {
    throw errors[0] ?? new InputError("empty", { en: "the file holds no rule", it: "il file non contiene regole" });
  }
  return { name: fileName.replace(/(.)\.[^.]*$/, "$1"), source };
}
