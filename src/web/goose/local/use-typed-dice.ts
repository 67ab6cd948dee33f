import { useState } from "react";
import { useUntilDone } from "./use-computer.ts";

/** A face of a real die, or a press of Take back. */
type Key = number | "back";

interface Typist {
  /** Changes whenever the game does. */
  readonly step: string;
  /** What the game wants next: this many faces, one of these two, or none until a computer has played. */
  readonly wants: number | readonly number[] | undefined;
  /** Nothing that is typed can count: the game is over, or has no real dice. */
  readonly isClosed: boolean;
  readonly onFaces: (faces: number[]) => void;
  /** Undefined when there is no throw to take back. */
  readonly onTakeBack: (() => void) | undefined;
}

interface TypedDice {
  /** The faces that are not in the game yet. */
  readonly waiting: number[];
  type(face: number): void;
  clear(): void;
  readonly takeBack: (() => void) | undefined;
}

interface Queue {
  readonly keys: readonly Key[];
  /** The first `count` keys are on their way, and leave the queue once the game has left this step. */
  readonly sent?: { readonly count: number; readonly step: string };
}

/** Real dice go into the game in the order typed, however long each takes, so that none goes to the wrong player. */
export function useTypedDice({ step, wants, isClosed, onFaces, onTakeBack }: Typist): TypedDice {
  const [{ keys, sent }, setQueue] = useState<Queue>({ keys: [] });
  const [next] = keys;
  const send = (count: number): void => setQueue({ keys, sent: { count, step } });
  const drop = (count: number): void => setQueue({ keys: keys.slice(count) });
  if (sent) {
    if (sent.step !== step || (next === "back" ? !onTakeBack : isClosed)) drop(sent.count);
  } else if (next === "back") (onTakeBack ? send : drop)(1);
  else if (next !== undefined) {
    if (isClosed) drop(1);
    else if (typeof wants === "object") (wants.includes(next) ? send : drop)(1);
    else if (wants !== undefined && keys.length >= wants) send(wants);
  }

  const faces = (some: readonly Key[]): number[] => some.filter((key) => key !== "back");
  useUntilDone(sent?.step, 0, () => (next === "back" ? onTakeBack?.() : onFaces(faces(keys.slice(0, sent?.count)))));
  const takeBack = (): void =>
    setQueue((queue) => {
      const isUnsent = queue.keys.length > (queue.sent?.count ?? 0) && queue.keys.at(-1) !== "back";
      return { ...queue, keys: isUnsent ? queue.keys.slice(0, -1) : [...queue.keys, "back"] };
    });
  return {
    waiting: faces(keys),
    type: (face) => setQueue((queue) => ({ ...queue, keys: [...queue.keys, face] })),
    clear: () => setQueue({ keys: [] }),
    takeBack: onTakeBack || keys.length > 0 ? takeBack : undefined,
  };
}
