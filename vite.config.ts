import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { BUILD_TARGET, tooOldNotice } from "./config/browsers.ts";

export default defineConfig({
  root: "src/web",
  // The server sends the gzipped copies as they are, so a class that opens the site at once costs it no compression.
  plugins: [
    react(),
    tooOldNotice(),
    compression({ algorithms: ["gzip"], include: /\.(js|css|svg)$/, skipIfLargerOrEqual: false }),
  ],
  // Inlined fonts would need a looser content security policy.
  build: {
    target: BUILD_TARGET,
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
    // Left alone, the workshop comes in 60 files, and a class asks for them all at once. The home page needs no `common`.
    cssCodeSplit: false,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"], priority: 2 },
            { name: "pictures", test: /home[\\/](tank|goose)-picture/, priority: 1 },
            { name: "common", minShareCount: 2 },
          ],
        },
      },
    },
  },
  // The server checks that a request comes from its own host, so the proxy must leave that header alone.
  server: { proxy: { "^/api/v1/": { target: "http://127.0.0.1:8080", ws: true } } },
  // A page that is opened from a disk can start only a classic worker.
  worker: { format: "iife" },
});
