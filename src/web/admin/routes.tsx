import { defineStrings } from "../ui/strings.ts";
import "./admin.css";
import { lazy, type ReactElement } from "react";
import { Navigate, NavLink, Route, Routes } from "react-router";
import { AccountsPage } from "./accounts/accounts-page.tsx";
import { EditorPage } from "./fields/editor-page.tsx";
import { FieldsPage } from "./fields/fields-page.tsx";
import { ADMIN_PATH } from "./paths.ts";
import { StatusPage } from "./status/status-page.tsx";

const useAdminStrings = defineStrings("admin", {
  administration: { en: "Administration", it: "Amministrazione" },
  status: { en: "Status", it: "Stato" },
  fields: { en: "Battlefields", it: "Campi" },
  accounts: { en: "Accounts", it: "Account" },
  boards: { en: "Goose boards", it: "Tabelloni" },
});

const BoardsPage = lazy(() => import("./boards/boards-page.tsx"));

const SECTIONS = ["status", "fields", "accounts", "boards"] as const;

/** Mounted for administrators only. The server checks every request again. */
export default function AdminRoutes(): ReactElement {
  const t = useAdminStrings();
  return (
    <div className="page stack admin">
      <nav className="admin-sections" aria-label={t("administration")}>
        {SECTIONS.map((section) => (
          <NavLink key={section} to={`${ADMIN_PATH}/${section}`}>
            {t(section)}
          </NavLink>
        ))}
      </nav>
      <Routes>
        <Route path="status" element={<StatusPage />} />
        <Route path="fields" element={<FieldsPage />} />
        <Route path="fields/:id" element={<EditorPage />} />
        <Route path="accounts" element={<AccountsPage />} />
        <Route path="boards" element={<BoardsPage />} />
        <Route path="*" element={<Navigate to={`${ADMIN_PATH}/status`} replace />} />
      </Routes>
    </div>
  );
}
