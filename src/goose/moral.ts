import { at } from "../base/errors.ts";
import type { Localized } from "../base/language.ts";
import type { Game } from "./game.ts";
import { hasGold, hasStrength } from "./level.ts";
import type { MoveEvent } from "./move.ts";
import { type Standing, standingsOf } from "./move.ts";
import { inPlace, ordinal } from "./narration.ts";

/** A closing line, drawn from what happened in one game. */
export interface Moral {
  /** Which moral it is, such as `"slow-and-rich"`. */
  readonly code: string;
  readonly text: Localized;
}

type Named = Standing & { readonly name: string };

interface Ending {
  readonly game: Game;
  readonly winner: Named;
  /** Everyone else, best first. */
  readonly others: readonly Named[];
  /** A player's events of one type. */
  events<Type extends MoveEvent["type"]>(who: Named, type: Type): Extract<MoveEvent, { type: Type }>[];
}

/** Undefined while the game is on. */
export function moralOf(game: Game): Moral | undefined {
  if (game.status === "playing") return undefined;
  if (game.status === "drawn") return { code: "all-trapped", text: game.players.length > 1 ? ALL_TRAPPED : ALONE };
  const standings = standingsOf(game.level, game.position).map((each) => ({
    ...each,
    name: at(game.players, each.player),
  }));
  const ending: Ending = {
    game,
    winner: at(standings, 0),
    others: standings.slice(1),
    events: <Type extends MoveEvent["type"]>(who: Named, type: Type) =>
      game.moves
        .flatMap((move) => (move.player === who.player ? move.events : []))
        .filter((event): event is Extract<MoveEvent, { type: Type }> => event.type === type),
  };
  for (const [code, tell] of Object.entries(hasGold(game.level) ? GOLD_MORALS : RACE_MORALS)) {
    const text = tell(ending);
    if (text) return { code, text };
  }
  const { name, player } = ending.winner;
  const throws = game.moves.filter((move) => move.player === player).length;
  const text = {
    en: `${name} got home in ${throws} ${throws === 1 ? "throw" : "throws"}. A long road is walked one step at a time.`,
    it: `${name} arriva in ${throws} ${throws === 1 ? "tiro" : "tiri"}. Un passo dopo l'altro si va lontano.`,
  };
  return { code: "step-by-step", text };
}

const ALL_TRAPPED: Localized = {
  en: "Every pawn is trapped, waiting for help that cannot come. Nobody gets out alone.",
  it: "Ogni pedina è in trappola e aspetta un aiuto che non può arrivare. Nessuno si salva da solo.",
};

const ALONE: Localized = {
  en: "Only another pawn can open a trap, and there is no other. Nobody gets out alone.",
  it: "Solo un'altra pedina può aprire una trappola, e non ce ne sono altre. Nessuno si salva da solo.",
};

/** The first moral that fits a game is told, so the rarer ones come first. */
type Morals = Readonly<Record<string, (ending: Ending) => Localized | undefined>>;

const GOLD_MORALS: Morals = {
  "second-chance": ({ winner, events }) => {
    const [fall] = events(winner, "overload");
    if (!fall) return undefined;
    return {
      en: `${winner.name} lost ${fall.gold} gold to greed, started again, and still won. It is never too late to learn.`,
      it: `${winner.name} perde ${fall.gold} d'oro per ingordigia, ricomincia e vince lo stesso. Sbagliando s'impara.`,
    };
  },
  greed: ({ others, events }) => {
    const greedy = others.find((each) => events(each, "overload").length > 0);
    if (!greedy) return undefined;
    const { gold, square } = at(events(greedy, "overload"), 0);
    return {
      en: `Greed sent ${greedy.name} back to the start from square ${square}, weighed down by ${gold} gold. Grasp all, lose all.`,
      it: `Con ${gold} d'oro addosso, ${greedy.name} torna alla partenza dalla casella ${square}. Chi troppo vuole nulla stringe.`,
    };
  },
  "tie-to-the-earlier": ({ winner, others: [second] }) => {
    if (second?.score !== winner.score) return undefined;
    return {
      en: `${winner.name} and ${second.name} both scored ${winner.score}, but ${winner.name} got home earlier. First come, first served.`,
      it: `${winner.name} e ${second.name} chiudono a quota ${winner.score}, ma ${winner.name} arriva prima. Chi tardi arriva male alloggia.`,
    };
  },
  "slow-and-rich": ({ winner, others }) => {
    if (others.length === 0 || winner.place !== others.length + 1) return undefined;
    return {
      en: `${winner.name} came home last, with ${winner.gold} gold, and won. Slow and steady wins the race.`,
      it: `${winner.name} arriva dopo tutti, con ${winner.gold} d'oro, e vince. Chi va piano va sano e va lontano.`,
    };
  },
  "first-but-poor": ({ winner, others }) => {
    const first = others.find((each) => each.place === 1);
    if (!first) return undefined;
    const place = winner.place ?? 0;
    return {
      en: `${first.name} was first home, but with ${first.gold || "no"} gold; ${winner.name} came ${ordinal(place, "en")} with ${winner.gold}, and won. Haste makes waste.`,
      it: `${first.name} arriva prima di tutti, ma ${first.gold ? `con ${first.gold} d'oro` : "a mani vuote"}; ${winner.name}, ${inPlace(place).it} con ${winner.gold}, vince. Presto e bene raro avviene.`,
    };
  },
  "travel-light": ({ winner, others }) => {
    const richer = others.find((each) => each.gold > winner.gold);
    if (!richer) return undefined;
    return {
      en: `${richer.name} carried more gold, but ${winner.name} travelled light and the medal made up for it. Enough is as good as a feast.`,
      it: `${richer.name} porta più oro, ma ${winner.name} viaggia con poco e la medaglia fa il resto. Chi si accontenta gode.`,
    };
  },
  "just-enough": ({ winner }) => {
    if (winner.gold === 0) return undefined;
    return {
      en: `${winner.name} was first home with ${winner.gold} gold, and never took too much. All things in moderation.`,
      it: `${winner.name} arriva prima di tutti con ${winner.gold} d'oro, senza mai esagerare. La virtù sta nel mezzo.`,
    };
  },
};

const LONG_JUMP = 20;

const RACE_MORALS: Morals = {
  "rose-again": ({ winner, events }) => {
    const fall = events(winner, "jump").find(({ from, to }) => from - to >= LONG_JUMP);
    if (!fall) return undefined;
    return {
      en: `${winner.name} fell from ${fall.from} to ${fall.to}, and still won. Fall seven times, get up eight.`,
      it: `${winner.name} precipita dalla casella ${fall.from} alla casella ${fall.to}, e vince lo stesso. Chi la dura la vince.`,
    };
  },
  "left-behind": ({ winner, others }) => {
    const stuck = others.find((each) => each.trapped);
    if (!stuck) return undefined;
    return {
      en: `${winner.name} got home while ${stuck.name} waited for help on square ${stuck.square}. Luck is not shared out evenly.`,
      it: `${winner.name} arriva mentre ${stuck.name} aspetta aiuto alla casella ${stuck.square}. La fortuna è cieca.`,
    };
  },
  "so-near": ({ winner, others, events }) => {
    const unlucky = others.find((each) => events(each, "bounce").length > events(winner, "bounce").length + 1);
    if (!unlucky) return undefined;
    const times = events(unlucky, "bounce").length;
    return {
      en: `${unlucky.name} touched the finish ${times === 2 ? "twice" : `${times} times`}, but it was ${winner.name} who stopped there. Never count your chickens before they hatch.`,
      it: `${unlucky.name} tocca l'arrivo ${times} volte, ma a fermarsi lì è ${winner.name}. Non dire gatto se non ce l'hai nel sacco.`,
    };
  },
  "strength-is-not-all": ({ winner, others }) => {
    const stronger = others.find((each) => each.strength > winner.strength);
    if (!stronger) return undefined;
    return {
      en: `${stronger.name} had more strength, ${stronger.strength} against ${winner.strength}, yet ${winner.name} won. The race is not always to the strong.`,
      it: `${stronger.name} ha più forza, ${stronger.strength} contro ${winner.strength}, eppure vince ${winner.name}. La forza non è tutto.`,
    };
  },
  "strength-pays": ({ game, winner }) => {
    if (!hasStrength(game.level) || winner.strength === 0) return undefined;
    return {
      en: `${winner.name} gathered ${winner.strength} strength on the way, and got home first. What you gain, you keep.`,
      it: `${winner.name} raccoglie ${winner.strength} di forza per strada e arriva prima di tutti. Chi semina raccoglie.`,
    };
  },
  "short-cut": ({ winner, events }) => {
    const climb = events(winner, "jump").find(({ from, to }) => to - from >= LONG_JUMP);
    if (!climb) return undefined;
    return {
      en: `${winner.name} leapt from ${climb.from} to ${climb.to} in one go. Better an ounce of luck than a pound of gold.`,
      it: `${winner.name} balza in un colpo dalla casella ${climb.from} alla casella ${climb.to}. Val più un'oncia di fortuna che una libbra d'oro.`,
    };
  },
  "on-goose-wings": ({ winner, events }) => {
    const geese = events(winner, "goose").length;
    if (geese < 2) return undefined;
    return {
      en: `${winner.name} met ${geese} geese on the way. No road is long in good company.`,
      it: `${winner.name} incontra ${geese} oche per strada. Chi trova un'oca trova un tesoro.`,
    };
  },
  "by-a-feather": ({ game, winner, others: [second] }) => {
    const gap = game.board.squares - (second?.square ?? 0);
    if (!second || gap > 3) return undefined;
    return {
      en: `${winner.name} won with ${second.name} only ${gap} short of the finish. A miss is as good as a mile.`,
      it: `${winner.name} vince, e a ${second.name} ${gap === 1 ? "mancava una sola casella" : `mancavano solo ${gap} caselle`}. Per un punto Martin perse la cappa.`,
    };
  },
};
