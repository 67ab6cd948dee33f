import { type ReactElement, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { MAX_PUPILS, MAX_REAL_NAME_LENGTH } from "../../../api/limits.ts";
import { InputError } from "../../../base/errors.ts";
import { readText } from "../../../base/text.ts";
import { call } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { TextArea, TextInput } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { type ClassList, MAX_LIST_BYTES, readClassList } from "../class-list.ts";
import { useSchoolStrings } from "../strings.ts";
import { classPath, keepCards } from "./issued-cards.ts";
import { chosenNames, ListPreview } from "./list-preview.tsx";

/** Makes a class from a list of names, or adds the list to the class in the address. */
export function EnrolPage(): ReactElement {
  const t = useSchoolStrings();
  const classId = Number(useParams().id);
  const title = t(classId ? "addPupils" : "newClass");
  usePageTitle(title);
  const navigate = useNavigate();
  const action = useAction();
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const [list, setList] = useState<ClassList>({ columns: [], rows: [] });
  const [problem, setProblem] = useState<FileProblem>();
  const pupils = chosenNames(list);

  const paste = (pasted: string): void => {
    setText(pasted);
    try {
      setList(readClassList(pasted));
      setProblem(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem({ file: t("list"), error });
    }
  };
  const openFile = (bytes: Uint8Array, fileName: string): void => {
    setList(readClassList(bytes));
    setText(readText(bytes, MAX_LIST_BYTES));
    if (name === "") setName(fileName.replace(/\.[^.]*$/, "").slice(0, MAX_REAL_NAME_LENGTH));
  };
  const enrol = async (): Promise<void> => {
    const { id, cards } = classId
      ? { id: classId, ...(await call("POST /classes/:id/pupils", { params: { id: classId }, body: { pupils } })) }
      : await call("POST /classes", { body: { name, pupils } });
    keepCards(id, cards);
    await navigate(`${classPath(id)}/cards`);
  };
  const isReady =
    pupils.length > 0 && pupils.length <= MAX_PUPILS && pupils.every((pupil) => pupil.length <= MAX_REAL_NAME_LENGTH);
  return (
    <form className="page arena-columns" action={() => void action.run(enrol)}>
      <div className="stack">
        <h1>{title}</h1>
        {!classId && (
          <TextInput label={t("className")} required maxLength={MAX_REAL_NAME_LENGTH} value={name} onChange={setName} />
        )}
        <TextArea label={t("list")} rows={12} spellCheck={false} value={text} onChange={paste} />
        <p className="small soft">{t("listHelp")}</p>
        <div className="row">
          <OpenFileButton limit={MAX_LIST_BYTES} onOpen={openFile} onProblem={setProblem}>
            {t("openList")}
          </OpenFileButton>
        </div>
        {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
      </div>
      <section className="card stack">
        <h2>{t("preview")}</h2>
        <p className="small soft">{t("previewHelp")}</p>
        <ListPreview list={list} onChange={setList} />
        {pupils.length > MAX_PUPILS && <Notice tone="error">{t("tooMany", { most: MAX_PUPILS })}</Notice>}
        <Refusal action={action} />
        <Button type="submit" look="primary" size="large" disabled={!isReady || action.busy}>
          {t("create", { count: pupils.length })}
        </Button>
      </section>
    </form>
  );
}
