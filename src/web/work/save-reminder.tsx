import { savingStore } from "./saving-store.ts";
import "./work.css";
import { type ReactElement, useEffect, useState } from "react";
import { Link, useLocation } from "react-router";
import { DAY, MINUTE } from "../../api/limits.ts";
import { WORK_PATH } from "../../shared/work/paths.ts";
import { Notice } from "../ui/notice.tsx";
import { useStore } from "../ui/storage.ts";
import { hasUnsavedWork } from "./saving.ts";
import { useWorkStrings } from "./strings.ts";

const LOOKS_EVERY_MS = 5 * MINUTE;

/** Safari erases a site's storage after seven days without a visit, so the reminder cannot wait for the next one. */
export default function SaveReminder(): ReactElement {
  const t = useWorkStrings();
  const { pathname } = useLocation();
  const [saving, setSaving] = useStore(savingStore);
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const look = (): void => setDue(pathname !== WORK_PATH && Date.now() > saving.quietUntil && hasUnsavedWork());
    const timer = setInterval(look, LOOKS_EVERY_MS);
    look();
    return () => clearInterval(timer);
  }, [pathname, saving]);
  return (
    <div role="status" className="line-down work-reminder">
      {isDue && (
        <Notice tone="warning" onClose={() => setSaving({ ...saving, quietUntil: Date.now() + DAY })}>
          {t("safariForgets")} <Link to={WORK_PATH}>{t("save")}</Link>
        </Notice>
      )}
    </div>
  );
}
