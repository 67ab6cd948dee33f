import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** Small enough to send by mail. */
const MOST_BYTES = 3_000_000;

interface OneFileOptions {
  /** Takes the place of `main.tsx` in the page. */
  readonly entry: string;
  readonly fileName: string;
}

/**
 * Finishes the page that vite-plugin-singlefile has filled with its scripts and styles. It adds the icon, the notice for
 * old browsers, the licences, and a policy that lets the page fetch nothing.
 */
export function oneFile({ entry, fileName }: OneFileOptions): Plugin {
  return {
    name: "one-file",
    enforce: "post",
    transformIndexHtml: { order: "pre", handler: (page) => page.replace("main.tsx", entry) },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const textOf = (name: string): string => {
          const file = bundle[name];
          if (file?.type !== "asset") throw new Error(`${fileName} needs ${name}, which was not built`);
          return Buffer.from(file.source).toString();
        };
        const inlined = textOf("index.html")
          .replace(/<script src="\/([^"]+)">/, (_, name) => `<script>${textOf(name)}`)
          .replace(/\/(assets\/[\w-]+\.svg)/g, (_, name) => `data:image/svg+xml;base64,${btoa(textOf(name))}`)
          // The HTML parser would replace a null in a script.
          .replaceAll("\0", "\\x00");
        const [leftOutside] = inlined.match(/\/assets\/[\w.-]+/) ?? [];
        if (leftOutside) throw new Error(`${leftOutside} was not taken into the page`);
        const page = `${withPolicy(inlined)}<!--\n${textOf("licenses.md").replace(/--+!?>/g, "")}\n-->\n`;
        const size = Buffer.byteLength(page);
        if (size > MOST_BYTES) throw new Error(`${fileName} has ${size} bytes, and may have ${MOST_BYTES}`);
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({ type: "asset", fileName, source: page });
      },
    },
  };
}

function withPolicy(page: string): string {
  const hashes = [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  const policy = [
    "default-src 'none'",
    // Workers fall under it, even in browsers that predate `worker-src`.
    "child-src blob:",
    `script-src ${hashes.join(" ")}`,
    "style-src 'unsafe-inline'",
    "img-src data:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return page.replace(
    /<meta charset[^>]*>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}
