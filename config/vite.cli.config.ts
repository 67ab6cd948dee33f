import { defineConfig } from "vite";

// Node takes about a millisecond over each ES module, and the server has hundreds, so the command is bundled.
// Every file lands in dist/cli: threads look for their entries there, and the rest for what lies two folders up.
export default defineConfig({
  publicDir: false,
  ssr: {
    noExternal: [
      "@streamparser/json",
      "kysely",
      "zod",
      "fastify-type-provider-zod",
      "@fastify/error",
      "papaparse",
      "fflate",
      "saxen",
    ],
  },
  build: {
    ssr: true,
    target: "node20.19",
    outDir: "dist/cli",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: [
        "src/cli/main.ts",
        "src/cli/tanks/league-worker.ts",
        "src/cli/tanks/coach-worker.ts",
        "src/server/threads/tasks.ts",
      ],
      preserveEntrySignatures: "allow-extension",
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js", topLevelVar: false },
    },
  },
});
