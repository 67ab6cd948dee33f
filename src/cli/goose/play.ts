import { playGame, printReplay } from "../../goose/index.ts";
import { saveFile } from "../files.ts";
import { freshSeed } from "../options.ts";
import { Output } from "../output.ts";
import { loadRules, type SetupOptions } from "./setup.ts";
import { tellGame } from "./story.ts";

interface PlayOptions extends SetupOptions {
  readonly players: readonly string[];
  readonly seed?: number;
  readonly dice?: readonly number[];
  readonly save?: string;
}

/** `odds` and `survey` take a count, so a lone number here means one too, and not a player called "3". */
function namesOrCount(players: readonly string[]): readonly string[] | number {
  const typed = players.join().trim();
  return /^\d+$/.test(typed) ? Number(typed) : players;
}

export function play(options: PlayOptions): void {
  const { dice, save } = options;
  const players = namesOrCount(options.players);
  const output = new Output(options);
  const seed = dice ? undefined : (options.seed ?? freshSeed());
  const game = playGame({ ...loadRules(options), players, seed, dice });
  if (save !== undefined) saveFile(save, printReplay(game));
  if (output.wantsJson) {
    // A seed drawn here is known to nobody else, and the game could not be played again without it.
    output.json(seed === options.seed ? game : { ...game.toJSON(), seed });
    return;
  }
  tellGame(output, game, seed);
  const unused = (dice?.length ?? 0) - game.dice.length;
  if (unused > 0) output.line({ en: `Dice left unused: ${unused}.`, it: `Dadi non usati: ${unused}.` });
  if (save !== undefined) output.line({ en: `Replay saved to ${save}.`, it: `Replay salvato in ${save}.` });
}
