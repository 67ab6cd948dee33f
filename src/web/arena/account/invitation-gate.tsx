import { type ReactElement, useEffect } from "react";
import { Navigate, useLocation, useParams } from "react-router";
import { awaitAt } from "../../online/awaited.ts";
import { useAnswer } from "../../online/queries.ts";
import { GatePage } from "./gate-page.tsx";

/** Asks for a card where a class is invited: a pupil who made an account instead would be a stranger to it. */
export function InvitationGate(): ReactElement | null {
  const { pathname, state } = useLocation();
  const door = useAnswer("GET /tournaments/join/:code/door", { params: { code: useParams().code ?? "" } });
  useEffect(() => awaitAt(pathname), [pathname]);
  if (door.isPending) return null;
  if (!door.data?.byCard || state?.hasNoCard) return <GatePage />;
  return <Navigate to="/class" state={{ invitation: pathname }} replace />;
}
