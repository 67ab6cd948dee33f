// How soon a server answers, and how much script its home page takes.
import { launchChromium } from "../scripts/chromium.ts";
import { alternate, judge, median, report } from "./support/measure.ts";
import { runNode, scratchFolder, serveCaselle } from "./support/processes.ts";

const ROUNDS = 9;

async function millisecondsToAnswer(folder: string): Promise<number> {
  const began = performance.now();
  const server = await serveCaselle(folder);
  const { ok } = await fetch(`${server.url}/api/v1/health`);
  const answered = performance.now() - began;
  await server.stop();
  if (!ok) throw new Error("the server is not healthy");
  return answered;
}

/** As sent, so gzipped, and with whatever the page fetches by itself once it shows. */
async function homeScriptBytes(url: string, locale: string): Promise<number> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ locale });
    const sizes: Promise<{ responseBodySize: number }>[] = [];
    page.on("requestfinished", (request) => request.url().endsWith(".js") && sizes.push(request.sizes()));
    await page.goto(url, { waitUntil: "networkidle" });
    return (await Promise.all(sizes)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  } finally {
    await browser.close();
  }
}

const used = scratchFolder();
const server = await serveCaselle(used);
const bytes = Math.max(await homeScriptBytes(server.url, "en-GB"), await homeScriptBytes(server.url, "it-IT"));
await server.stop();
report("The home page's script, in the heavier language", `${(bytes / 1000).toFixed(0)} kB`);
judge("under 150 kB", bytes < 150_000);

const times = await alternate(ROUNDS, {
  first: () => millisecondsToAnswer(scratchFolder()),
  again: () => millisecondsToAnswer(used),
  node: async () => (await runNode(["--eval", ""])).seconds * 1000,
});
const versusNode = (ours: readonly number[]): string =>
  `${median(ours).toFixed(0)} ms, ${(median(ours) / median(times.node)).toFixed(1)}×`;
report(`From launch to the first answer (median of ${ROUNDS})`, "time, and over Node doing nothing");
report("On an empty data folder", versusNode(times.first));
report("On one used before", versusNode(times.again));
judge("within a second", Math.max(median(times.first), median(times.again)) < 1000);
