import { at } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import { describeMove, type Game, moralOf, parseReplay, playGame, printReplay } from "../../goose/index.ts";
import { hasGold, hasStrength } from "../../goose/level.ts";
import { type Standing, standingsOf } from "../../goose/move.ts";
import { ordinal } from "../../goose/narration.ts";
import { saveFile } from "../files.ts";
import { freshSeed } from "../options.ts";
import { Output } from "../output.ts";
import { type Column, printTable } from "../table.ts";
import { loadRules, printHeading, type SetupOptions } from "./setup.ts";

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
  const { dice, keep, save } = options;
  const players = namesOrCount(options.players);
  const output = new Output(options);
  const seed = dice ? undefined : (options.seed ?? freshSeed());
  const game = playGame({ ...loadRules(options), players, seed, dice, keep });
  if (save !== undefined) saveFile(save, printReplay(game));
  if (output.wantsJson) {
    // A seed drawn here is known to nobody else, and the game could not be played again without it.
    output.json(seed === options.seed ? game : { ...game.toJSON(), seed });
    return;
  }
  tellGame(output, game, seed);
  const unused = (dice?.length ?? 0) - game.dice.length;
  if (unused > 0) output.line({ en: `Dice left unused: ${unused}.`, it: `Dadi non usati: ${unused}.` });
  const unkept = (keep?.length ?? 0) - game.keep.length;
  if (unkept > 0)
    output.line({ en: `Faces left unused in --keep: ${unkept}.`, it: `Facce non usate in --keep: ${unkept}.` });
  if (save !== undefined) output.line({ en: `Replay saved to ${save}.`, it: `Replay salvato in ${save}.` });
}

export function showGooseReplay(source: Uint8Array, output: Output): void {
  const game = parseReplay(source);
  if (output.wantsJson) output.json(game);
  else tellGame(output, game);
}

/** A game for people to read: every move, the standings, and the moral. */
function tellGame(output: Output, game: Game, seed?: number): void {
  printHeading(output, game, seed);
  const width = String(game.moves.length).length;
  game.moves.forEach((move, index) => {
    const name = at(game.players, move.player);
    const sentences = describeMove(game, move, output.language).join(" ");
    const number = output.paint.dim(String(index + 1).padStart(width));
    output.line(`${number}  ${output.player(move.player, name)}${sentences.slice(name.length)}`);
  });
  if (game.moves.length > 0) output.line();
  printStandings(output, game);
  output.line();
  output.line(output.paint.bold(output.pick(verdictOf(game))));
  const moral = moralOf(game);
  if (moral) output.line(output.paint.italic(output.pick(moral.text)));
}

function verdictOf({ position: { winner, turn }, players }: Game): Localized {
  if (winner !== null) return { en: `${players[winner]} wins.`, it: `Vince ${players[winner]}.` };
  if (turn === null && players.length === 1) return { en: "Trapped for good.", it: "In trappola per sempre." };
  if (turn === null) return { en: "A draw.", it: "Pareggio." };
  return {
    en: `The game is not over: ${players[turn]} throws next.`,
    it: `La partita non è finita: tocca a ${players[turn]}.`,
  };
}

interface StandingColumn extends Column {
  readonly cell: (standing: Standing) => string | number;
}

function printStandings(output: Output, { level, position, players, computers }: Game): void {
  const figure = (title: Localized, cell: StandingColumn["cell"]): StandingColumn => ({ title, align: "right", cell });
  const nameOf = (player: number): string =>
    output.player(player, at(players, player)) + (computers.includes(player) ? " (computer)" : "");
  const columns: StandingColumn[] = [
    { title: "#", cell: ({ rank }) => rank },
    { title: { en: "Player", it: "Giocatore" }, cell: ({ player }) => nameOf(player) },
    figure({ en: "Square", it: "Casella" }, ({ square }) => square),
  ];
  if (hasStrength(level)) columns.push(figure({ en: "Strength", it: "Forza" }, ({ strength }) => strength));
  if (hasGold(level)) {
    columns.push(
      figure({ en: "Arrived", it: "Arrivo" }, ({ place }) => (place ? ordinal(place, output.language) : "-")),
      figure({ en: "Gold", it: "Oro" }, ({ gold }) => gold),
      figure({ en: "+ Medal", it: "+ Medaglia" }, ({ medal }) => medal),
      figure({ en: "= Score", it: "= Punti" }, ({ score }) => score),
    );
  }
  const rows = standingsOf(level, position).map((standing) => columns.map(({ cell }) => String(cell(standing))));
  printTable(output, columns, rows);
}
