export const TOURNAMENTS_PATH = "/arena/tournaments";

export const tournamentPath = (id: number): string => `${TOURNAMENTS_PATH}/${id}`;
export const joinPath = (code: string): string => `${TOURNAMENTS_PATH}/join/${code}`;
export const headToHeadPath = (id: number): string => `${tournamentPath(id)}/head-to-head`;
export const projectorPath = (id: number): string => `${tournamentPath(id)}/projector`;

export function duelPath(id: number, a: number, b: number, field?: number): string {
  return `${tournamentPath(id)}/duels/${a}/${b}${field === undefined ? "" : `?field=${field}`}`;
}

/** An index that an address gives, if it is one of `count`. */
export function indexIn(text: string | null | undefined, count: number): number | undefined {
  return /^\d+$/.test(text ?? "") && Number(text) < count ? Number(text) : undefined;
}
