import { availableParallelism, constants, setPriority } from "node:os";
import { defineConfig } from "vitest/config";

/** Most of a test's garbage dies young. Most of its code is done with before Node 20's one optimizer can pay off. */
const SHORT_LIVED = [
  "--min-semi-space-size=32",
  "--max-semi-space-size=64",
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=600000"] : []),
];

/** Vite's runner reaches every import through a getter, which the engines' loops pay for. Node's own loader does not. */
const NATIVE = {
  execArgv: ["--import", "tsx", ...SHORT_LIVED],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

// On Linux the server's threads lower their own priority, and would starve beside the other tests. From here they cannot.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);

export default defineConfig({
  test: {
    // Browser and server tests spend much of their time waiting, so even two cores can take three workers.
    maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
    projects: [
      {
        test: {
          name: "unit",
          ...NATIVE,
          isolate: false,
          include: ["src/**/*.test.ts", "test/*.test.ts", "test/cli/*.test.ts"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "server",
          ...NATIVE,
          isolate: false,
          include: ["test/server/*.test.ts"],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000, interval: 100 } },
        },
      },
      {
        test: {
          name: "browser",
          execArgv: SHORT_LIVED,
          isolate: false,
          include: ["test/browser/*.test.ts"],
          globalSetup: "test/browser/support/require-chromium.ts",
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000, interval: 100 } },
        },
      },
      {
        test: {
          name: "limits",
          include: ["test/limits/*.test.ts"],
          execArgv: ["--max-old-space-size=400"],
          testTimeout: 600_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000, interval: 100 } },
        },
      },
      {
        test: {
          name: "package",
          include: ["test/package/*.test.ts"],
          testTimeout: 600_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 60_000, interval: 100 } },
        },
      },
    ],
  },
});
