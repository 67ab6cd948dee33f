import { type ReactElement, useState } from "react";
import type { Dashboard } from "../../../api/classes.ts";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { useSchoolStrings } from "../strings.ts";
import { AskAgain } from "./ask-again.tsx";

interface ColleaguesProps {
  readonly dashboard: Dashboard;
  readonly onLeft: () => Promise<void>;
}

export function Colleagues({ dashboard: { id, teachers }, onLeft }: ColleaguesProps): ReactElement {
  const t = useSchoolStrings();
  const action = useAction();
  const [name, setName] = useState("");
  const me = teachers.find(({ mine }) => mine);
  const add = async (call: Caller): Promise<void> => {
    await call("PUT /classes/:id/teachers", { params: { id }, body: { name } });
    setName("");
  };
  const remove = (call: Caller, teacher: number): Promise<unknown> =>
    call("DELETE /classes/:id/teachers/:teacher", { params: { id, teacher } });
  return (
    <>
      <form className="arena-inline" action={() => void action.run(add)}>
        <TextInput label={t("colleague")} required autoComplete="off" value={name} onChange={setName} />
        <Button type="submit">{t("add")}</Button>
      </form>
      {teachers.length > 1 && (
        <ul className="plain-list row colleagues" aria-label={t("teachers")}>
          {teachers.map((teacher) => (
            <li key={teacher.id}>
              <b>{teacher.name}</b> {teacher.inCharge && <span className="small soft">{t("inCharge")}</span>}
              {me?.inCharge && !teacher.mine && (
                <Button
                  look="quiet"
                  size="compact"
                  icon="close"
                  label={t("removeColleague", { name: teacher.name })}
                  onClick={() => action.run((call) => remove(call, teacher.id))}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <Refusal action={action} />
      {me && teachers.length > 1 && (
        <AskAgain
          label={t("leave")}
          icon="person"
          warning={t("leaveHelp")}
          action={action}
          work={(call) => remove(call, me.id).then(onLeft)}
        />
      )}
    </>
  );
}
