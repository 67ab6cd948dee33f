import type { AddressInfo } from "node:net";
import type { Localized } from "../../base/language.ts";
import { buildApp } from "../../server/app.ts";
import { Failure, systemCause, systemCode } from "../failures.ts";
import { Output, type OutputOptions } from "../output.ts";

interface ServeOptions extends OutputOptions {
  readonly port: number;
  readonly host: string;
}

export async function serve(options: ServeOptions): Promise<void> {
  const output = new Output(options);
  const app = await buildApp({});
  try {
    await app.listen({ port: options.port, host: options.host });
  } catch (error) {
    await app.close();
    throw new Failure(cannotListen(error, options));
  }
  const { port } = app.server.address() as AddressInfo;
  const host = options.host === "0.0.0.0" || options.host === "::" ? "127.0.0.1" : options.host;
  const url = output.paint.bold(`http://${host.includes(":") ? `[${host}]` : host}:${port}`);
  output.line({
    en: `Caselle is ready at ${url} (Ctrl+C stops it)`,
    it: `Caselle è pronto su ${url} (Ctrl+C lo ferma)`,
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void app.close());
}

function cannotListen(error: unknown, { host, port }: ServeOptions): Localized {
  if (systemCode(error) === "EADDRINUSE") {
    return {
      en: `port ${port} is already in use. Stop the other program, or choose another port with --port`,
      it: `la porta ${port} è già in uso. Chiudi l'altro programma, o scegli un'altra porta con --port`,
    };
  }
  const cause = systemCause(error);
  return { en: `cannot listen on ${host}:${port}: ${cause.en}`, it: `impossibile usare ${host}:${port}: ${cause.it}` };
}
