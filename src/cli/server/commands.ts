import type { Command } from "commander";
import { languageOption, whole, withExamples } from "../options.ts";

export function addServerCommands(program: Command): void {
  withExamples(program.command("serve"), ["caselle serve", "caselle serve --host 0.0.0.0 --port 8000"])
    .description("serve the web app")
    .option("--port <n>", "port to listen on; 0 picks a free one", whole(0, 65535), 8080)
    .option("--host <address>", "address to listen on; 0.0.0.0 lets in the local network", "127.0.0.1")
    .option("--data <folder>", "folder for the server's data (it stores nothing yet)")
    .addOption(languageOption())
    .action(async (options) => (await import("./serve.ts")).serve(options));
}
