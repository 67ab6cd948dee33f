import { type ReactElement, useRef } from "react";
import { InputError } from "../../base/errors.ts";
import { localized } from "../../base/language.ts";
import { bytesToRead } from "../../base/text.ts";
import { Button, type ButtonProps } from "./button.tsx";
import { useCommonStrings } from "./common-strings.ts";
import { type FileKind, requireKind } from "./file-kinds.ts";
import { Notice } from "./notice.tsx";
import { useLanguage } from "./strings.ts";

export interface FileProblem {
  readonly file: string;
  readonly error: Pick<InputError, "text" | "line" | "column" | "length">;
}

/** Loads no more than a reader with this limit needs, to accept the file or refuse it. */
export async function bytesOf(file: Blob, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, bytesToRead(limit) + 1).arrayBuffer());
}

export function problemWith(file: File, cause: unknown): FileProblem {
  const text = localized(() => String(cause));
  return { file: file.name, error: cause instanceof InputError ? cause : new InputError("unreadable", text) };
}

interface OpenFileProps extends ButtonProps {
  /** The reader's size limit: no more than that is loaded. */
  readonly limit: number;
  /** A file of another kind is sent to its own button. */
  readonly takes: FileKind;
  /** May throw an InputError, at once or through a promise, which goes to `onProblem`. */
  readonly onOpen: (bytes: Uint8Array, fileName: string) => unknown;
  /** Called with undefined after a file opens. */
  readonly onProblem: (problem: FileProblem | undefined) => void;
}

export function OpenFileButton({ limit, takes, onOpen, onProblem, ...button }: OpenFileProps): ReactElement {
  const open = async (file: File): Promise<void> => {
    try {
      const bytes = await bytesOf(file, limit);
      requireKind(bytes, takes);
      await onOpen(bytes, file.name);
      onProblem(undefined);
    } catch (cause) {
      onProblem(problemWith(file, cause));
    }
  };
  return <ChooseFilesButton {...button} onChoose={([file]) => file && void open(file)} />;
}

interface ChooseFilesProps extends ButtonProps {
  readonly multiple?: boolean;
  readonly onChoose: (files: File[]) => void;
}

export function ChooseFilesButton({ multiple, onChoose, ...button }: ChooseFilesProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple={multiple}
        hidden
        onChange={(event) => {
          const files = [...(event.target.files ?? [])];
          // Cleared, so that the same file can be chosen again once it is mended.
          event.target.value = "";
          onChoose(files);
        }}
      />
    </>
  );
}

/** The button that opened the file may be the last thing on the screen. */
function bringIntoView(notice: HTMLDivElement | null): void {
  notice?.scrollIntoView({ block: "nearest" });
}

export function FileProblemNotice(props: {
  readonly problem: FileProblem;
  readonly onClose: () => void;
}): ReactElement {
  const t = useCommonStrings();
  const language = useLanguage();
  const { file, error } = props.problem;
  const { line = 1, column = 1, length = 0 } = error;
  const cause = error.text[language];
  const pointsAtNothing = line === 1 && column === 1 && length === 0;
  return (
    <Notice ref={bringIntoView} tone="error" onClose={props.onClose}>
      {pointsAtNothing ? t("wholeFileError", { file, cause }) : t("fileError", { file, line, column, cause })}
    </Notice>
  );
}
