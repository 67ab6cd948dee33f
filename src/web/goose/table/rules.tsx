import type { ReactElement } from "react";
import { listOf } from "../../../base/language.ts";
import { type ClassicBoard, type FullBoard, isClassic, lookOf } from "../../../goose/board.ts";
import { hasGold, hasStrength, type Level } from "../../../goose/level.ts";
import { LOOK_NAMES } from "../../../goose/narration.ts";
import { MAX_BOOST } from "../../../goose/pickup-engine.ts";
import { defineStrings, useLanguage } from "../../ui/strings.ts";
import { ArtIcon, type ArtName } from "../board/art.tsx";

const useStrings = defineStrings("goose-rules", {
  move_one: { en: "Take turns to throw one die and move.", it: "A turno si tira un dado e si avanza." },
  move_other: { en: "Take turns to throw two dice and move.", it: "A turno si tirano due dadi e si avanza." },
  bounce: {
    en: "Square {{finish}} needs an exact count: any surplus is walked back.",
    it: "Alla casella {{finish}} si arriva col numero esatto: i passi in più si fanno all'indietro.",
  },
  stay: {
    en: "Square {{finish}} needs an exact count: throw too much and you stay put.",
    it: "Alla casella {{finish}} si arriva col numero esatto: chi tira troppo non si muove.",
  },
  win: {
    en: "Square {{finish}} needs no exact count: passing it is arriving.",
    it: "Per la casella {{finish}} non serve il numero esatto: chi la supera è arrivato.",
  },
  choose: {
    en: "Take turns to throw two dice, keep one of them, and move.",
    it: "A turno si tirano due dadi, se ne tiene uno e si avanza.",
  },
  firstWins: { en: "The first one there wins.", it: "Vince chi arriva per primo." },
  strength: {
    en: "Stop on strength and it is yours for good. Each point adds a step to every throw, up to {{most}}.",
    it: "Chi si ferma sulla forza la prende e la tiene. Ogni punto aggiunge un passo a ogni tiro, fino a {{most}}.",
  },
  gold: {
    en: "Stop on gold and you must take it. Every {{step}} gold, or part of {{step}}, costs a step, but you always move at least one. With {{limit}} or more you lose it all and go back to the start.",
    it: "Chi si ferma sull'oro deve prenderlo. Ogni {{step}} d'oro, o frazione, toglie un passo, ma se ne fa sempre almeno uno. Con {{limit}} o più si perde tutto l'oro e si torna al via.",
  },
  score: {
    en: "When all are home, the most gold plus medal wins; a tie goes to the earlier arrival. Medals, in order of arrival: {{medals}}.",
    it: "Quando tutti sono arrivati vince chi ha più oro più medaglia; a pari punti, chi è arrivato prima. Medaglie, in ordine d'arrivo: {{medals}}.",
  },
  goose: {
    en: "{{look}}: move the same number again, in the direction you were going.",
    it: "{{look}}: si ripete la mossa, nella direzione in cui si stava andando.",
  },
  jump: { en: "{{look}}: {{ways}}.", it: "{{look}}: {{ways}}." },
  way: { en: "from {{from}} to {{to}}", it: "da {{from}} a {{to}}" },
  arrows: { en: "go where the arrow says", it: "si va dove dice la freccia" },
  once: {
    en: "After any jump, a goose or another jump where you land does not count.",
    it: "Dopo qualsiasi salto, un'oca o un altro salto dove si atterra non contano.",
  },
  inn: { en: "{{look}}: miss {{stays}}.", it: "{{look}}: si sta fermi {{stays}}." },
  wait_one: { en: "1 turn on {{square}}", it: "1 turno alla casella {{square}}" },
  wait_other: { en: "{{count}} turns on {{square}}", it: "{{count}} turni alla casella {{square}}" },
  minus: { en: "the turns that its minus sign shows", it: "i turni indicati dal segno meno" },
  trap: {
    en: "{{look}}: on {{squares}} you may throw only while another pawn is there with you.",
    it: "{{look}}: alla casella {{squares}} si tira solo se c'è anche un'altra pedina.",
  },
  swapTrap: {
    en: "{{look}}: on {{squares}} you are stuck until another pawn lands there and takes your place.",
    it: "{{look}}: alla casella {{squares}} si resta finché un'altra pedina non arriva a prendere il posto.",
  },
  allStuck: { en: "If all are stuck, nobody wins.", it: "Se tutti restano bloccati non vince nessuno." },
  opening: {
    en: "From the start, these throws fly: {{throws}}.",
    it: "Dal via, questi tiri fanno volare: {{throws}}.",
  },
  block: {
    en: "A move that would end on another pawn is cancelled, unless that pawn is in a trap.",
    it: "Una mossa che finirebbe su un'altra pedina è annullata, a meno che quella sia in trappola.",
  },
  swap: {
    en: "Land on another pawn, except at the start, and it goes to the square you came from. Nothing happens to it there, and it misses no more turns.",
    it: "Chi arriva su un'altra pedina, tranne che al via, la manda alla casella da cui è partito. Lì non le succede nulla, e non salta altri turni.",
  },
});

/** More squares than this are easier to find on the board than in a list. */
const MOST_LISTED = 2;

interface RulesProps {
  readonly level: Level;
  readonly board: FullBoard;
  readonly choice?: boolean;
}

/** The rules of one board at one level: enough to play it on paper. */
export function Rules({ level, board, choice }: RulesProps): ReactElement {
  const t = useStrings();
  const language = useLanguage();
  const classic = isClassic(board) ? board : undefined;
  const basics = [
    choice ? t("choose") : t("move", { count: classic?.dice ?? 1 }),
    t(classic?.overshoot ?? "bounce", { finish: board.squares }),
    hasGold(level) ? "" : t("firstWins"),
    classic && classic.occupied !== "share" ? t(classic.occupied) : "",
  ];
  const rules: [ArtName, string][] = [["flag", basics.filter(Boolean).join(" ")]];
  const addClassic = (rulesOf: ClassicBoard): void => {
    /** A rule for each picture that these squares have, and a last word on them all. */
    const add = (squares: readonly number[], write: (look: string, own: number[]) => string, last = ""): void => {
      const looks = [...new Set(squares.map((square) => lookOf(rulesOf, square) ?? "goose"))];
      for (const look of looks) {
        const own = squares.filter((square) => lookOf(rulesOf, square) === look);
        rules.push([look, `${write(LOOK_NAMES[look][language], own)} ${look === looks.at(-1) ? last : ""}`.trim()]);
      }
    };
    const listed = (items: string[], otherwise: string): string =>
      items.length > MOST_LISTED ? otherwise : listOf(items, "and", language);
    const { geese, jumps, inns, traps, opening } = rulesOf;
    const ways = (own: number[]): string =>
      listed(
        own.map((from) => t("way", { from, to: jumps[from] ?? 0 })),
        t("arrows"),
      );
    const stays = (own: number[]): string =>
      listed(
        own.map((square) => t("wait", { square, count: inns[square] ?? 0 })),
        t("minus"),
      );
    add(geese, (look) => t("goose", { look }));
    const canChain = Object.values(jumps).some((to) => geese.includes(to) || to in jumps);
    add(Object.keys(jumps).map(Number), (look, own) => t("jump", { look, ways: ways(own) }), canChain ? t("once") : "");
    add(Object.keys(inns).map(Number), (look, own) => t("inn", { look, stays: stays(own) }));
    const trap = rulesOf.occupied === "swap" ? "swapTrap" : "trap";
    add(traps, (look, own) => t(trap, { look, squares: listOf(own, "or", language) }), t("allStuck"));
    const throws = Object.entries(opening).map(([dice, to]) => `${dice}\u00a0→\u00a0${to}`);
    if (throws.length > 0) rules.push(["goose", t("opening", { throws: throws.join(", ") })]);
  };
  if (isClassic(board)) addClassic(board);
  else {
    if (hasStrength(level)) rules.push(["strength", t("strength", { most: MAX_BOOST })]);
    if (hasGold(level)) {
      rules.push(["gold", t("gold", { step: board.goldPerStep, limit: board.overload })]);
      rules.push(["goose", t("score", { medals: board.medals.slice(0, 8).join(", ") || "0" })]);
    }
  }
  return (
    <ul className="goose-rules plain-list">
      {rules.map(([art, text]) => (
        <li key={text}>
          <ArtIcon name={art} />
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}
