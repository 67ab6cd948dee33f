export const TOURNAMENTS_PATH = "/arena/tournaments";
export const NEW_TOURNAMENT_PATH = `${TOURNAMENTS_PATH}/new`;

export const tournamentPath = (id: number): string => `${TOURNAMENTS_PATH}/${id}`;
export const joinPath = (code: string): string => `${TOURNAMENTS_PATH}/join/${code}`;
