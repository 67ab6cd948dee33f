import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Browser and server tests spend much of their time waiting, so even two cores can take two workers.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      {
        test: {
          name: "unit",
          include: ["src/**/*.test.ts", "test/*.test.ts", "test/cli/*.test.ts"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "server",
          include: ["test/server/*.test.ts"],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/*.test.ts"],
          globalSetup: "test/browser/support/require-chromium.ts",
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      {
        test: {
          name: "limits",
          include: ["test/limits/*.test.ts"],
          execArgv: ["--max-old-space-size=400"],
          testTimeout: 600_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      { test: { name: "package", include: ["test/package/*.test.ts"], testTimeout: 600_000 } },
    ],
  },
});
