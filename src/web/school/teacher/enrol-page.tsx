import { type ReactElement, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { MAX_PUPILS, MAX_REAL_NAME_LENGTH } from "../../../api/limits.ts";
import { InputError } from "../../../base/errors.ts";
import { LIST_FILE_LIMIT, openListFile, type Sheet } from "../../../shared/lists/list-file.ts";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Select, TextArea, TextInput } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";
import { classPath, keepCards } from "./issued-cards.ts";
import { draftOf, type ListDraft, pupilsIn, rowsOf, withText } from "./list-draft.ts";
import { ListPreview } from "./list-preview.tsx";
import { useListStrings } from "./list-strings.ts";

/** Makes a class from a list of names, or adds the list to the class in the address. */
export function EnrolPage(): ReactElement {
  const t = useListStrings();
  const school = useSchoolStrings();
  const classId = Number(useParams().id);
  const title = school(classId ? "addPupils" : "newClass");
  usePageTitle(title);
  const navigate = useNavigate();
  const action = useAction();
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const [draft, setDraft] = useState(() => draftOf(""));
  const [workbook, setWorkbook] = useState<{ sheets: readonly Sheet[]; shown: number }>();
  const [problem, setProblem] = useState<FileProblem>();
  const enrolled = useAnswer("GET /classes/:id", { params: { id: classId }, enabled: classId > 0 }).data?.pupils ?? [];
  const rows = rowsOf(
    draft,
    enrolled.map(({ realName }) => realName),
  );
  const pupils = pupilsIn(rows);

  const show = (shown: string, read: (text: string) => ListDraft): void => {
    setText(shown);
    try {
      setDraft(read(shown));
      setProblem(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem({ file: t("list"), error });
    }
  };
  const showSheet = (sheets: readonly Sheet[], shown: number): void => {
    setWorkbook(sheets.length > 1 ? { sheets, shown } : undefined);
    show(sheets[shown]?.text ?? "", draftOf);
  };
  const openFile = async (bytes: Uint8Array, fileName: string): Promise<void> => {
    showSheet(await openListFile(bytes), 0);
    setName((typed) => typed || fileName.replace(/\.[^.]*$/, "").slice(0, MAX_REAL_NAME_LENGTH));
  };
  const enrol = async (call: Caller): Promise<void> => {
    const { id, cards } = classId
      ? { id: classId, ...(await call("POST /classes/:id/pupils", { params: { id: classId }, body: { pupils } })) }
      : await call("POST /classes", { body: { name, pupils } });
    keepCards(id, cards);
    await navigate(`${classPath(id)}/cards`);
  };
  const isTooMany = enrolled.length + pupils.length > MAX_PUPILS;
  // While the text cannot be read, the preview is still that of the last one that could.
  const isReady =
    text === draft.text &&
    pupils.length > 0 &&
    !isTooMany &&
    pupils.every((pupil) => pupil.length <= MAX_REAL_NAME_LENGTH);
  return (
    <form className="page arena-columns" action={() => void action.run(enrol)}>
      <div className="stack">
        <h1>{title}</h1>
        {!classId && (
          <TextInput
            label={school("className")}
            required
            maxLength={MAX_REAL_NAME_LENGTH}
            value={name}
            onChange={setName}
          />
        )}
        <TextArea
          label={t("list")}
          rows={12}
          spellCheck={false}
          value={text}
          onChange={(typed) => show(typed, () => withText(draft, typed))}
        />
        <p className="small soft">{t("listHelp")}</p>
        <div className="row">
          <OpenFileButton takes="list" limit={LIST_FILE_LIMIT} onOpen={openFile} onProblem={setProblem}>
            {t("openList")}
          </OpenFileButton>
        </div>
        {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
      </div>
      <section className="card stack">
        <h2>{t("preview")}</h2>
        <p className="small soft">{t("previewHelp")}</p>
        {workbook && (
          <Select
            label={t("sheet")}
            choices={workbook.sheets.map((sheet, value) => ({ value, label: sheet.name }))}
            value={workbook.shown}
            onChange={(shown) => showSheet(workbook.sheets, shown)}
          />
        )}
        <ListPreview draft={draft} rows={rows} onChange={setDraft} />
        <div className="stack list-confirm">
          {isTooMany && <Notice tone="error">{t("tooMany", { most: MAX_PUPILS })}</Notice>}
          <Refusal action={action} />
          <Button type="submit" look="primary" size="large" disabled={!isReady || action.busy}>
            {t("create", { count: pupils.length })}
          </Button>
        </div>
      </section>
    </form>
  );
}
