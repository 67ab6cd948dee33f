// Each takes the address of the tournament's standings.

export const headToHeadPath = (path: string): string => `${path}/head-to-head`;
export const projectorPath = (path: string): string => `${path}/projector`;

export function duelPath(path: string, a: number, b: number, field?: number): string {
  return `${path}/duels/${a}/${b}${field === undefined ? "" : `?field=${field}`}`;
}

/** An index that an address gives, if it is one of `count`. */
export function indexIn(text: string | null | undefined, count: number): number | undefined {
  return /^\d+$/.test(text ?? "") && Number(text) < count ? Number(text) : undefined;
}
