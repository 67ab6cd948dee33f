// Apart from the readers, so that a link to these pages does not load them.

export const TAKE_HOME_FILE = "caselle.html";
export const FIGHT_PATH = "/arena";
export const LEAGUE_PATH = "/league";
export const WORK_PATH = "/work";
export const FILE_TOURNAMENT_PATH = "/tournament";
/** Every share link that was ever made leads here. */
export const SHARED_PATH = "/tanks/shared";

export const workshopPath = (id: number): string => `/tanks/workshop?strategy=${id}`;
