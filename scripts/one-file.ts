import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** It must go by mail, to a whole class. */
const MOST_BYTES = 3_000_000;

interface OneFileOptions {
  /** Takes the place of `main.tsx` in the page. */
  readonly entry: string;
  readonly fileName: string;
}

/** Builds the page as one file, with its scripts, styles and licences inside, and a policy that lets it fetch nothing. */
export function oneFile({ entry, fileName }: OneFileOptions): Plugin {
  return {
    name: "one-file",
    transformIndexHtml: { order: "pre", handler: (page) => page.replace("main.tsx", entry) },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const textOf = (name: string): string => {
          const file = bundle[name];
          if (!file) throw new Error(`${fileName} needs ${name}, which was not built`);
          return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
        };
        const page = inlined(textOf("index.html"), textOf, textOf("licenses.md"));
        const size = Buffer.byteLength(page);
        if (size > MOST_BYTES) throw new Error(`${fileName} has ${size} bytes, and may have ${MOST_BYTES}`);
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({ type: "asset", fileName, source: page });
      },
    },
  };
}

function inlined(shell: string, textOf: (name: string) => string, licences: string): string {
  const page = shell
    .replace(/<link rel="stylesheet"[^>]* href="\/([^"]+)"[^>]*>/g, (_, name) => `<style>${textOf(name)}</style>`)
    .replace(/<script([^>]*) src="\/([^"]+)"[^>]*>/g, (_, attributes: string, name) => {
      // Inside a script, the HTML parser still looks for these tags, and replaces a null.
      const code = textOf(name)
        .replace(/<(?=\/?script|!--)/gi, "\\x3C")
        .replaceAll("\0", "\\x00");
      return `<script${attributes.replace(" crossorigin", "")}>${code}`;
    })
    // Vite inlines every picture but the page's icon.
    .replace(/\/(assets\/[\w-]+\.svg)/g, (_, name) => `data:image/svg+xml;base64,${btoa(textOf(name))}`);
  const [leftOutside] = page.match(/\/assets\/[\w.-]+/) ?? [];
  if (leftOutside) throw new Error(`${leftOutside} was not taken into the page`);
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
  const guarded = page.replace(
    /<meta charset[^>]*>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
  return `${guarded}<!--\n${licences.replace(/--+!?>/g, "")}\n-->\n`;
}
