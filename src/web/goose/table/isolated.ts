const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}](?:[\p{sc=Arabic}\p{sc=Hebrew}\p{M} ]*[\p{sc=Arabic}\p{sc=Hebrew}])?/gu;

/** Keeps a name in Arabic or Hebrew from dragging the numbers beside it out of order. */
export function isolated(sentence: string): string {
  return sentence.replace(RIGHT_TO_LEFT, "\u2068$&\u2069");
}
