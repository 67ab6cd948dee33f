import { lazy, type ReactElement, Suspense, useState } from "react";
import { Link, NavLink, useLocation } from "react-router";
import { WORK_PATH } from "../../shared/work/paths.ts";
import { useAnswer } from "../online/queries.ts";
import { NOBODY } from "../online/session/session.ts";
import { useTab } from "../online/this-tab.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { TakeHomeLink } from "../ui/take-home-link.tsx";
import { useAppStrings } from "./strings.ts";

// From the part that everybody who is signed in has loaded, so that it works with no connection.
const SignOutButton = lazy(async () => ({ default: (await import("./account-shell.tsx")).SignOutButton }));

/** In the top bar: the sections that only some accounts have, and a menu of all that belongs to the person. */
export function AccountMenu(): ReactElement {
  const t = useAppStrings();
  const { account, isPupil } = useTab().user;
  const isSignedIn = account !== NOBODY;
  const player = useAnswer("GET /me", { enabled: isSignedIn }).data?.player;
  // It closes when the page changes.
  const here = useLocation().key;
  const [openAt, setOpenAt] = useState<string>();
  const close = (): void => setOpenAt(undefined);
  const { teacher, admin } = player?.account ?? {};
  const sections = [...(teacher || admin ? ["classes" as const] : []), ...(admin ? ["admin" as const] : [])];
  const link = (to: string, icon: IconName, label: string): ReactElement => (
    <Link key={to} className="button" to={to} onClick={close}>
      <Icon name={icon} /> {label}
    </Link>
  );
  return (
    <>
      {sections.map((section) => (
        <NavLink key={section} className="masthead-link wide-only" to={`/arena/${section}`}>
          {t(section)}
        </NavLink>
      ))}
      <Button
        className="masthead-account"
        look="quiet"
        icon="person"
        aria-haspopup="dialog"
        onClick={() => setOpenAt(here)}
      >
        <bdi>{player?.tank.name ?? t(isSignedIn ? "account" : "signIn")}</bdi>
      </Button>
      {/* On a shared computer, leaving must take no looking for. */}
      {isSignedIn && isPupil && openAt !== here && (
        <span className="wide-only">
          <Suspense>
            <SignOutButton size="compact" />
          </Suspense>
        </span>
      )}
      {openAt === here && (
        <Dialog title={player?.tank.name ?? t("account")} onClose={close}>
          <div className="stack account-menu">
            {player?.className && <p className="soft">{player.className}</p>}
            {!isSignedIn && link("/arena/account", "person", t("signInOrUp"))}
            {!isSignedIn && link("/class", "keyboard", t("card"))}
            {isSignedIn && !isPupil && link("/arena/account", "person", t("yourAccount"))}
            {sections.map((section) =>
              link(`/arena/${section}`, section === "admin" ? "settings" : "bulb", t(section)),
            )}
            {link(WORK_PATH, "folder", t("work"))}
            <TakeHomeLink className="button">
              <Icon name="home" /> {t("takeHome")}
            </TakeHomeLink>
            <Suspense>{isSignedIn && <SignOutButton />}</Suspense>
          </div>
        </Dialog>
      )}
    </>
  );
}
