import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  plugins: [react()],
  // Inlined fonts would need a looser content security policy.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
  worker: { format: "es" },
});
