import "./ui/styles.ts";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { isMissingPart } from "./app/missing-part.tsx";
import { ServedApp } from "./app/served-app.tsx";
import { followOwner } from "./online/account-files.ts";
import { startTab } from "./online/this-tab.ts";
import { fetchAhead } from "./ui/lazy-ahead.ts";

const root = document.getElementById("root");
// Only an old browser fetches the polyfills, which browsers all gained together.
const mended = "toSorted" in Array.prototype ? Promise.resolve() : import("./polyfills.ts");
void mended.then(startTab).then(() => {
  if (!root) return;
  followOwner();
  createRoot(root, { onCaughtError: (error) => isMissingPart(error) || console.error(error) }).render(
    <StrictMode>
      <BrowserRouter>
        <ServedApp />
      </BrowserRouter>
    </StrictMode>,
  );
  void fetchAhead();
});
