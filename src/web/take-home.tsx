import { FILE_TOURNAMENT_KEY, forgetIfReopened } from "./online/reopening.ts";
import "./polyfills.ts";
import "./ui/styles.ts";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { HashRouter } from "react-router";
import { TakeHomeApp } from "./app/take-home-app.tsx";

forgetIfReopened(FILE_TOURNAMENT_KEY);
const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <HashRouter>
        <TakeHomeApp />
      </HashRouter>
    </StrictMode>,
  );
}
