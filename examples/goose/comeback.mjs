// How unlikely did the winner's victory look at its worst? Run with `node examples/goose/comeback.mjs` after a build.
import { moralOf, oddsOf, playGame } from "caselle/goose";

const game = playGame({ level: "classic", board: "family", players: ["Ada", "Bo", "Cy"], seed: 7 });
const { winner } = game.position;
const chances = game.moves.map((_, moves) => oddsOf(game.after(moves)).wins[winner]);
const lowest = Math.min(...chances);

console.log(`${game.players[winner]} won from ${(100 * lowest).toFixed(1)}%, after throw ${chances.indexOf(lowest)}.`);
console.log(moralOf(game).text.en);
