import { type ReactElement, useState } from "react";
import { Link } from "react-router";
import { starterSource } from "../../../api/starter.ts";
import { houseStrategyIn, houseTank, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { STRATEGY_LIMITS } from "../../../tanks/language/strategy.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { downloadText, type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import {
  changeDraft,
  type Draft,
  type Drafts,
  draftStore,
  FIRST_NAME,
  MAX_NAME_LENGTH,
  newVersion,
  numbered,
  withDraft,
  withoutDraft,
} from "../drafts.ts";
import { printForEditor } from "../editor/comments.ts";
import { draftChoice } from "../strategy-choices.ts";
import { readStrategyFile } from "../strategy-file.ts";
import { useTankStrings } from "../strings.ts";
import { ShareButton } from "./share-button.tsx";
import { useWorkshopStrings } from "./strings.ts";
import { VersionList } from "./version-list.tsx";

interface DraftDialogProps {
  readonly draft: Draft;
  /** Stores these drafts, and opens their current one. */
  readonly onOpen: (drafts: Drafts) => void;
  readonly onClose: () => void;
}

/** All that is done to a strategy as a whole. */
export function DraftDialog({ draft, onOpen, onClose }: DraftDialogProps): ReactElement {
  const t = useWorkshopStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const [name, setName] = useState(draft.name);
  const [problem, setProblem] = useState<FileProblem>();
  const [isDeleting, setDeleting] = useState(false);
  const add = (newName: string, source: string): void => {
    onOpen(withDraft(draftStore.get(), newName, source));
    onClose();
  };
  const importFile = (bytes: Uint8Array, fileName: string): void => {
    const file = readStrategyFile(bytes, fileName);
    add(file.name, file.source);
  };
  const restore = (source: string): void => {
    const isKept = draft.versions.some((version) => version.source === draft.source);
    changeDraft(draft.id, {
      source,
      versions: isKept ? draft.versions : [...draft.versions, newVersion(draft.source)],
    });
    onClose();
  };
  if (isDeleting) {
    return (
      <Confirm
        title={t("deleteTitle")}
        action={t("delete")}
        onConfirm={() => onOpen(withoutDraft(draftStore.get(), draft.id))}
        onClose={onClose}
      >
        {t("deleteHelp", { name: draft.name })}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("thisStrategy")} onClose={onClose}>
      <TextInput
        label={t("name")}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        problem={name.trim() === "" ? t("emptyName") : undefined}
        onChange={(typed) => {
          setName(typed);
          if (typed.trim() !== "") changeDraft(draft.id, { name: typed.trim() });
        }}
      />
      <div className="row">
        <Button icon="download" onClick={() => downloadText(`${draft.name}.tank`, draft.source)}>
          {t("export")}
        </Button>
        <ShareButton name={draft.name} source={draft.source} />
        <Button icon="copy" onClick={() => add(draft.name, draft.source)}>
          {t("duplicate")}
        </Button>
        <Button icon="trash" onClick={() => setDeleting(true)}>
          {t("delete")}
        </Button>
      </div>
      <h3>{t("another")}</h3>
      <div className="row">
        <Button icon="plus" onClick={() => add(FIRST_NAME[language], starterSource(language))}>
          {t("fresh")}
        </Button>
        <OpenFileButton limit={STRATEGY_LIMITS.bytes} onOpen={importFile} onProblem={setProblem}>
          {t("import")}
        </OpenFileButton>
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
      <div className="row">
        <span className="small soft">{t("fromHouse")}</span>
        {STRATEGY_NAMES.map((house) => {
          const { title, summary } = houseTank(house);
          return (
            <Button
              key={house}
              size="compact"
              title={summary[language]}
              onClick={() => add(`${title[language]} II`, printForEditor(houseStrategyIn(house, language)))}
            >
              {title[language]}
            </Button>
          );
        })}
      </div>
      <VersionList
        versions={numbered(draft.versions)}
        onRestore={({ source }) => restore(source)}
        extra={(version) => (
          <Link
            className="button compact"
            aria-label={t("compareVersion", { version })}
            to={`/tanks/compare?old=${draftChoice(draft.id, version)}&new=${draftChoice(draft.id)}`}
          >
            {shared("compare")}
          </Link>
        )}
      />
      <p className="small soft">{t("keptHere")}</p>
    </Dialog>
  );
}
