import type { ReactElement } from "react";
import { listOf } from "../../../base/language.ts";
import { type ClassicBoard, entriesOf, type FullBoard, isClassic, lookOf } from "../../../goose/board.ts";
import { hasGold, hasStrength, type Level } from "../../../goose/level.ts";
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
    en: "On a goose, move the same number again, in the direction you were going.",
    it: "Sull'oca si ripete la mossa, nella direzione in cui si stava andando.",
  },
  jump: {
    en: "An arrow sends you to the square that it names; a goose or another arrow there does not count.",
    it: "La freccia manda alla casella indicata; un'oca o un'altra freccia, lì, non contano.",
  },
  inn: {
    en: "A minus sign tells how many turns you miss on that square.",
    it: "Il segno meno dice quanti turni si saltano su quella casella.",
  },
  trap: {
    en: "On {{squares}} you may throw only while another pawn is there with you. If all are stuck, it is a draw.",
    it: "Alla casella {{squares}} si può tirare solo se c'è anche un'altra pedina. Se tutti restano bloccati è pareggio.",
  },
  opening: {
    en: "From the start, these throws fly: {{throws}}.",
    it: "Dal via, questi tiri fanno volare: {{throws}}.",
  },
  block: {
    en: "A move that would end on another pawn is cancelled, unless that pawn is in a trap.",
    it: "Una mossa che finirebbe su un'altra pedina è annullata, a meno che quella sia in trappola.",
  },
});

interface RulesProps {
  readonly level: Level;
  readonly board: FullBoard;
}

/** The rules of one board at one level: enough to play it on paper. */
export function Rules({ level, board }: RulesProps): ReactElement {
  const t = useStrings();
  const language = useLanguage();
  const classic = isClassic(board) ? board : undefined;
  const basics = [
    t("move", { count: classic?.dice ?? 1 }),
    t(classic?.overshoot ?? "bounce", { finish: board.squares }),
    hasGold(level) ? "" : t("firstWins"),
    classic?.occupied === "block" ? t("block") : "",
  ];
  const rules: [ArtName, string][] = [["flag", basics.filter(Boolean).join(" ")]];
  const addClassic = (rulesOf: ClassicBoard): void => {
    const add = (square: number | undefined, text: string): void => {
      if (square !== undefined) rules.push([lookOf(rulesOf, square) ?? "flag", text]);
    };
    const throws = Object.entries(rulesOf.opening).map(([dice, to]) => `${dice}\u00a0→\u00a0${to}`);
    add(rulesOf.geese[0], t("goose"));
    add(entriesOf(rulesOf.jumps)[0]?.[0], t("jump"));
    add(entriesOf(rulesOf.inns)[0]?.[0], t("inn"));
    add(rulesOf.traps[0], t("trap", { squares: listOf(rulesOf.traps, "or", language) }));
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
