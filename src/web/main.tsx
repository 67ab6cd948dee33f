import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/jetbrains-mono/wght.css";
import "@fontsource-variable/nunito-sans/wght.css";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/layout.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { ServedApp } from "./app/served-app.tsx";
import { startTab } from "./online/this-tab.ts";

const root = document.getElementById("root");
void startTab().then(() => {
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <BrowserRouter>
        <ServedApp />
      </BrowserRouter>
    </StrictMode>,
  );
});
