import { type ReactElement, useEffect, useState } from "react";
import { Link } from "react-router";
import { isServerUp } from "../online/server-watch.ts";
import { useCommonStrings } from "../ui/common-strings.ts";
import { useCannotSave } from "../ui/storage.ts";
import { Crashed, type CrashProps } from "./crash-guard.tsx";
import { useAppStrings } from "./strings.ts";

const RETRY_MS = 2000;
/** If loading fails again this soon after a reload, another reload would not help. */
const FRESH_MS = 10_000;

const failedImports = new WeakSet<object>();
addEventListener("vite:preloadError", ({ payload }) => failedImports.add(payload));

export const isMissingPart = (error: unknown): boolean => error instanceof Error && failedImports.has(error);

/** Shown in place of a page that crashed, in the app that loads its code from a server. */
export function ServedCrash({ error }: CrashProps): ReactElement {
  return isMissingPart(error) ? <MissingPart error={error} /> : <Crashed error={error} />;
}

function isJustReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" && performance.now() < FRESH_MS;
}

/** Code failed to load: the server is down, or an upgrade has replaced its files. Reloads once the server answers. */
function MissingPart({ error }: CrashProps): ReactElement {
  const t = useAppStrings();
  const common = useCommonStrings();
  // A reload would lose what the browser could not store.
  const cannotSave = useCannotSave();
  const [state, setState] = useState<"asking" | "away" | "stuck">("asking");
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    const ask = async (isFutile: boolean): Promise<void> => {
      const isUp = await isServerUp();
      if (!isShown) return;
      if (isUp && !isFutile && !cannotSave) return location.reload();
      setState(isUp ? "stuck" : "away");
      if (!isUp) timer = setTimeout(ask, RETRY_MS, false);
    };
    void ask(isJustReloaded());
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [cannotSave]);
  if (state === "stuck") return <Crashed error={error} />;
  if (state === "asking") return <p className="page soft">{common("loading")}</p>;
  return (
    <div className="page stack dead-end" role="alert">
      <h1>{t("away")}</h1>
      <p>{t("awayHelp")}</p>
      <div className="row">
        <Link className="button primary" to="/tanks/lessons">
          {t("lessons")}
        </Link>
        <Link className="button" to="/goose">
          {t("goose")}
        </Link>
      </div>
    </div>
  );
}
