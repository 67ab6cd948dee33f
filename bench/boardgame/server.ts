// boardgame.io's in-memory server, with a race like the goose game's: one die, thrown by the server.
import type { Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";

const LAST_SQUARE = 63;

interface Move {
  readonly G: { squares: number[] };
  readonly playerID: string;
  readonly random: { D6(): number };
}

const race = {
  name: "race",
  disableUndo: true,
  setup: ({ ctx }: { ctx: { numPlayers: number } }) => ({ squares: Array<number>(ctx.numPlayers).fill(0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    throwDie({ G, playerID, random }: Move): void {
      // A pawn that arrives starts again, so that a game outlasts the run.
      G.squares[Number(playerID)] = ((G.squares[Number(playerID)] ?? 0) + random.D6()) % LAST_SQUARE;
    },
  },
};

// Required, not imported: the type checker runs where the package is not installed.
const baseline = createRequire(import.meta.url)("boardgame.io/server");
const { appServer }: { appServer: Server } = await baseline
  .Server({ games: [race], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } });
process.on("SIGTERM", () => process.exit());
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
