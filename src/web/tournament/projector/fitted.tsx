import type { CSSProperties, ReactElement } from "react";

/** Text that shrinks once it has more letters than there is `room` for, so that a long name moves nothing else. */
export function Fitted({ text, room }: { readonly text: string; readonly room: number }): ReactElement {
  return (
    <span className="tournament-fitted" style={{ "--room": room, "--letters": text.length } as CSSProperties}>
      {text}
    </span>
  );
}
