import "./app.css";
import { type ComponentType, Fragment, type ReactElement, type ReactNode, Suspense, useEffect } from "react";
import { Link, Route, Routes, useLocation } from "react-router";
import { WORK_PATH } from "../../shared/work/paths.ts";
import { HomePage } from "../home/home-page.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { lazyAhead } from "../ui/lazy-ahead.ts";
import { NotFound } from "../ui/not-found.tsx";
import { Notice } from "../ui/notice.tsx";
import { useCannotSave } from "../ui/storage.ts";
import { Crashed, CrashGuard, type CrashProps } from "./crash-guard.tsx";
import { Header } from "./header.tsx";
import { useAppStrings } from "./strings.ts";

const SaveReminder = lazyAhead(() => import("../work/save-reminder.tsx"));
/** Every browser on an iPad or an iPhone is Safari underneath. */
const IS_SAFARI = navigator.vendor.startsWith("Apple");

const Nothing = (): null => null;

interface AppProps {
  /** The account's, in the top bar. There is none without a server, and then nothing that needs one is on show. */
  readonly menu?: ReactNode;
  /** For the home page. */
  readonly leaders?: ReactNode;
  readonly isSignedIn?: boolean;
  /** How many battles the player's tank has fought while they were away. */
  readonly unseen?: number | undefined;
  /** In place of a page that has failed. */
  readonly Crash?: ComponentType<CrashProps>;
  /** Around every page. */
  readonly Shell?: ComponentType<{ readonly children: ReactNode }>;
  /** The routes beside the home page. */
  readonly children: ReactNode;
}

/** The frame of every page. Whoever mounts it chooses the router and the sections. */
export function App({
  menu,
  leaders,
  isSignedIn,
  unseen,
  Crash = Crashed,
  Shell = Fragment,
  children,
}: AppProps): ReactElement {
  const t = useAppStrings();
  const common = useCommonStrings();
  const cannotSave = useCannotSave();
  const { pathname } = useLocation();
  useEffect(() => {
    if (pathname) scrollTo(0, 0);
  }, [pathname]);
  return (
    <>
      <Header {...{ menu, unseen }} />
      <main id="content" tabIndex={-1}>
        {cannotSave && (
          <Notice tone="error">
            {t(cannotSave)} <Link to={WORK_PATH}>{t("work")}</Link>
          </Notice>
        )}
        <CrashGuard page={pathname} Crash={Crash}>
          <Shell>
            <CrashGuard page={pathname} Crash={Crash}>
              <Suspense key={pathname.split("/")[1]} fallback={<p className="page soft">{common("loading")}</p>}>
                <Routes>
                  <Route index element={<HomePage hasServer={menu !== undefined} leaders={leaders} />} />
                  {children}
                  <Route path="*" element={<NotFound />} />
                </Routes>
              </Suspense>
            </CrashGuard>
          </Shell>
        </CrashGuard>
        <CrashGuard page={pathname} Crash={Nothing}>
          <Suspense>{IS_SAFARI && !isSignedIn && <SaveReminder />}</Suspense>
        </CrashGuard>
      </main>
    </>
  );
}
