import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** The server sends these as they are, so a class that opens the site at once costs it no compression. */
const gzipAssets: Plugin = {
  name: "gzip-assets",
  writeBundle({ dir = "" }) {
    const assets = readdirSync(join(dir, "assets")).map((name) => join(dir, "assets", name));
    for (const file of assets.filter((name) => /\.(js|css|svg)$/.test(name))) {
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    }
  },
};

export default defineConfig({
  root: "src/web",
  plugins: [react(), gzipAssets],
  // Inlined fonts would need a looser content security policy.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
  // The server checks that a request comes from its own host, so the proxy must leave that header alone.
  server: { proxy: { "^/api/v1/": { target: "http://127.0.0.1:8080", ws: true } } },
  worker: { format: "es" },
});
