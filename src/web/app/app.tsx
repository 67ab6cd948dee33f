import "./app.css";
import { type ComponentType, Fragment, type ReactElement, type ReactNode, Suspense, useEffect } from "react";
import { Route, Routes, useLocation } from "react-router";
import { HomePage } from "../home/home-page.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { NotFound } from "../ui/not-found.tsx";
import { Notice } from "../ui/notice.tsx";
import { useCannotSave } from "../ui/storage.ts";
import { CrashGuard } from "./crash-guard.tsx";
import { Header } from "./header.tsx";
import { useAppStrings } from "./strings.ts";

interface AppProps {
  /** Around every page. */
  readonly Shell?: ComponentType<{ readonly children: ReactNode }>;
  /** The routes beside the home page. */
  readonly children: ReactNode;
}

/** The frame of every page. Whoever mounts it chooses the router and the sections. */
export function App({ Shell = Fragment, children }: AppProps): ReactElement {
  const t = useAppStrings();
  const common = useCommonStrings();
  const cannotSave = useCannotSave();
  const { pathname } = useLocation();
  useEffect(() => {
    if (pathname) scrollTo(0, 0);
  }, [pathname]);
  return (
    <>
      <Header />
      <main id="content" tabIndex={-1}>
        {cannotSave && <Notice tone="error">{t("cannotSave")}</Notice>}
        <Shell>
          <CrashGuard key={pathname.split("/")[1]}>
            <Suspense fallback={<p className="page soft">{common("loading")}</p>}>
              <Routes>
                <Route index element={<HomePage />} />
                {children}
                <Route path="*" element={<NotFound />} />
              </Routes>
            </Suspense>
          </CrashGuard>
        </Shell>
      </main>
    </>
  );
}
