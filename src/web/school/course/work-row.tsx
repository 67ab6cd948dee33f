import { type ReactElement, useState } from "react";
import type { SetWork, StoredExercise } from "../../../api/courses.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { FieldPicture } from "../../tanks/board/field-picture.tsx";
import { Button, classes } from "../../ui/button.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useCourseStrings } from "./strings.ts";

interface WorkRowProps {
  readonly lesson: Lesson;
  readonly work: SetWork;
  /** Undefined for a built-in lesson. */
  readonly stored: StoredExercise | undefined;
  readonly solvers: number;
  /** Undefined where nothing can change. */
  readonly onChange: ((work: SetWork) => void) | undefined;
  readonly onOpen: () => void;
}

export function WorkRow({ lesson, work, stored, solvers, onChange, onOpen }: WorkRowProps): ReactElement {
  const t = useCourseStrings();
  const title = lesson.title[useLanguage()];
  const place = work.findIndex((item) => item.lesson === lesson.id);
  const item = work[place];
  const others = work.filter((each) => each !== item);
  const putAt = (index: number, due = item?.due ?? null): void =>
    onChange?.([...others.slice(0, index), { lesson: lesson.id, due }, ...others.slice(index)]);
  const notes = [
    t(!stored ? "builtIn" : stored.proven ? "own" : "unproven"),
    solvers > 0 && t("solvers", { count: solvers }),
  ];
  return (
    <li className={classes("work-row", !item && "unset")}>
      <label className="check">
        <input
          type="checkbox"
          checked={item !== undefined}
          disabled={!onChange || stored?.proven === false}
          onChange={() => (item ? onChange?.(others) : putAt(work.length))}
        />
        <FieldPicture field={lesson.field} tanks={2} />
        <span>
          <b>{item ? `${place + 1}. ${title}` : title}</b>
          <span className="small soft">{notes.filter(Boolean).join(" · ")}</span>
        </span>
      </label>
      {item && (
        <div className="work-terms">
          <DateInput
            label={t("dueOf", { title })}
            value={item.due}
            onChange={onChange && ((due) => putAt(place, due))}
          />
          <Button
            look="quiet"
            size="compact"
            icon="up"
            label={t("earlier", { title })}
            disabled={!onChange || place === 0}
            onClick={() => putAt(place - 1)}
          />
          <Button
            look="quiet"
            size="compact"
            icon="down"
            label={t("later", { title })}
            disabled={!onChange || place === others.length}
            onClick={() => putAt(place + 1)}
          />
        </div>
      )}
      <Button look="quiet" icon="more" label={t("about", { title })} onClick={onOpen} />
    </li>
  );
}

interface DateInputProps {
  readonly label: string;
  readonly value: string | null;
  readonly onChange: ((date: string | null) => void) | undefined;
}

/** While a year is typed it reads 0002, 0020 and 0202, none of which is meant. */
function DateInput({ label, value, onChange }: DateInputProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      type="date"
      label={label}
      hideLabel
      title={label}
      min="2000-01-01"
      max="2999-12-31"
      className={value ? undefined : "soft"}
      disabled={!onChange}
      value={typed ?? value ?? ""}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        if (/^(2\d{3}-|$)/.test(text)) onChange?.(text || null);
      }}
    />
  );
}
