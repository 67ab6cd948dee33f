import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { at } from "../../src/base/errors.ts";
import { type ServerProcess, startNodeServer } from "../support/processes.ts";
import { Audience, DEVICES, type LoadTable } from "./throws.ts";

const folder = new URL("../boardgame/", import.meta.url);

/** Installs boardgame.io on first use, which needs the network. */
export function serveBoardgame(): Promise<ServerProcess> {
  if (!existsSync(new URL("node_modules", folder))) {
    execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: folder, stdio: "inherit" });
  }
  return startNodeServer(["--import", "tsx", fileURLToPath(new URL("server.ts", folder))], { NODE_ENV: "production" });
}

interface State {
  readonly _stateID: number;
  readonly ctx: { readonly currentPlayer: string };
}

interface Socket {
  on<Data>(event: string, listener: (matchId: string, data: Data) => void): Socket;
  emit(event: string, ...args: unknown[]): void;
  close(): void;
}

/** The devices speak the wire protocol alone. Its own client would run the game too, and slow this process down. */
export async function openBoardgameTable(url: string): Promise<LoadTable> {
  const { io }: { io(url: string, options: object): Socket } = createRequire(folder)("socket.io-client");
  const post = async (path: string, body: object): Promise<Record<string, string>> => {
    const headers = { "content-type": "application/json" };
    return (await fetch(`${url}/games/race/${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  };
  const { matchID } = await post("create", { numPlayers: DEVICES });
  const audience = new Audience();
  let state: State = { _stateID: 0, ctx: { currentPlayer: "0" } };
  const devices: { socket: Socket; playerID: string; credentials: string | undefined }[] = [];
  for (let device = 0; device < DEVICES; device++) {
    const playerID = `${device}`;
    const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: `P${device}` });
    const hear = (heard: State): void => {
      state = heard;
      audience.hear(device, heard._stateID);
    };
    const socket = io(`${url}/race`, { transports: ["websocket"], forceNew: true })
      .on<{ state: State }>("sync", (_, synced) => hear(synced.state))
      .on<State>("update", (_, updated) => hear(updated));
    socket.emit("sync", matchID, playerID, credentials, DEVICES);
    devices.push({ socket, playerID, credentials });
  }
  await audience.heard(0);

  return {
    throwOnce() {
      const thrower = Number(state.ctx.currentPlayer);
      const { socket, playerID, credentials } = at(devices, thrower);
      const action = { type: "MAKE_MOVE", payload: { type: "throwDie", args: [], playerID, credentials } };
      socket.emit("update", action, state._stateID, matchID, playerID);
      return audience.heard(state._stateID + 1, thrower);
    },
    close() {
      for (const { socket } of devices) socket.close();
    },
  };
}
