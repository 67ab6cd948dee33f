export const ADMIN_PATH = "/arena/admin";
export const FIELDS_PATH = `${ADMIN_PATH}/fields`;
