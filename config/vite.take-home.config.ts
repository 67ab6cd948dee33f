import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { oneFile } from "../scripts/one-file.ts";
import { TAKE_HOME_FILE } from "../src/shared/work/paths.ts";
import pages from "../vite.config.ts";

// The same page and settings as the server's, with another entry. It lands beside them, so build those first.
export default defineConfig({
  ...pages,
  plugins: [
    pages.plugins,
    viteSingleFile({ useRecommendedBuildConfig: false }),
    oneFile({ entry: "take-home.tsx", fileName: TAKE_HOME_FILE }),
  ],
  build: {
    ...pages.build,
    emptyOutDir: false,
    assetsInlineLimit: () => true,
    modulePreload: false,
    chunkSizeWarningLimit: 3000,
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
