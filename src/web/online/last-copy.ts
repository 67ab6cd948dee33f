import { formatDate, useLanguage } from "../ui/strings.ts";
import { useAnswer } from "./queries.ts";
import { useOnlineStrings } from "./strings.ts";

/** For a warning about erasing: the day by which the server's backups will have lost it too. */
export function useLastCopyNote(): string {
  const t = useOnlineStrings();
  const language = useLanguage();
  const goneAt = useAnswer("GET /site").data?.lastCopyGoneAt;
  if (goneAt === undefined) return "";
  if (goneAt === null) return t("noOwnBackups");
  return t("lastCopy", { day: formatDate(goneAt, language, { dateStyle: "long" }) });
}
