import type { ReactElement } from "react";

/** One of our own texts, with whatever stands in `backticks` set as code. */
export function Prose({ text }: { readonly text: string }): ReactElement {
  const pieces = [...text.matchAll(/`([^`]+)`|[^`]+/g)];
  return <>{pieces.map(({ 0: piece, 1: code, index }) => (code ? <code key={index}>{code}</code> : piece))}</>;
}
