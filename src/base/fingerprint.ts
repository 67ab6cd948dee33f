const FNV = { offset: 0x811c9dc5, prime: 0x01000193 } as const;

/** Tells whether a text has changed, without keeping it. Browsers give no digest to a page that is not on HTTPS. */
export function fingerprintOf(text: string): string {
  let hash: number = FNV.offset;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV.prime);
  return (hash >>> 0).toString(36);
}
