import { defineStrings } from "../../ui/strings.ts";

export const useReferenceStrings = defineStrings("reference", {
  battleTitle: { en: "A battle", it: "La battaglia" },
  battleText: {
    en: "You write the rules, and the tank fights by itself. In each turn every tank, in seat order, does the action of its first rule that holds. If none holds, it waits. “The enemy” is always the nearest one.",
    it: "Tu scrivi le regole, e il carro combatte da solo. A ogni turno ogni carro, in ordine di posto, esegue l'azione della sua prima regola che vale. Se non ne vale nessuna, aspetta. “Il nemico” è sempre quello più vicino.",
  },
  winText: {
    en: "The last tank left wins. After 500 turns, the larger share of life wins; with equal life, the most ground covered, counting each square once. So hiding is not enough.",
    it: "Vince l'ultimo carro rimasto. Dopo 500 turni vince chi ha la quota di vita più alta; a parità, chi ha coperto più terreno, contando ogni casella una volta. Nascondersi, quindi, non basta.",
  },
  tideTitle: { en: "The tide", it: "La marea" },
  tideText: {
    en: "A field with high ground floods, from the farthest squares inwards, and in the end the high ground too. The small number on a square is its steps from high ground. Water stops nothing, but each turn that ends in it costs a third of a tank's full life. Of tanks that sink together, the one with more life wins, and then the one with more ground.",
    it: "Un campo con un'altura si allaga a partire dalle caselle più lontane, e alla fine anche l'altura. Il numerino su una casella dice quanti passi mancano all'altura. L'acqua non ferma nulla, ma ogni turno che finisce in acqua costa un terzo della vita piena. Tra carri che affondano insieme vince chi aveva più vita, e poi chi ha più terreno.",
  },
  modesTitle: { en: "Modes", it: "I modi" },
  modesText: {
    en: "A mode is a tank's memory: one name of your choice. It begins as `start`. A rule that ends in `and switch to flee` changes it, at no cost, and `mode flee` asks for it. A strategy can have eight, and the enemy never sees them.",
    it: "Un modo è la memoria del carro: un nome che scegli tu. Al principio è `inizio`. Una regola che finisce con `e passa a fuga` lo cambia, senza perdere il turno, e `modo fuga` lo controlla. Una strategia può averne otto, e il nemico non li vede mai.",
  },
  slotName: { en: "NAME", it: "NOME" },
  rulesTitle: { en: "Writing rules", it: "Scrivere le regole" },
  rulesText: {
    en: "One rule a line: `if … then …`, and perhaps a last `otherwise …`. Join conditions with `not`, `and` and `or`, which bind in that order; parentheses group. `#` starts a comment. English and Italian can be mixed.",
    it: "Una regola per riga: `se … allora …`, e volendo un ultimo `altrimenti …`. Unisci le condizioni con `non`, `e` e `o`, che legano in quest'ordine; le parentesi raggruppano. `#` apre un commento. Italiano e inglese si possono mescolare.",
  },
  directionsText: {
    en: "A direction is `ahead`, `right`, `behind` or `left` as the tank sees it, or `north`, `east`, `south` or `west`. North is up.",
    it: "Una direzione è `avanti`, `destra`, `dietro` o `sinistra` dal punto di vista del carro, oppure `nord`, `est`, `sud` o `ovest`. Il nord è in alto.",
  },
  conditions: { en: "Conditions", it: "Condizioni" },
  quantities: { en: "Numbers to compare", it: "Numeri da confrontare" },
  quantitiesText: {
    en: "Compare with a number or with one another, using `<`, `<=`, `=`, `!=`, `>=` or `>`.",
    it: "Si confrontano con un numero o tra loro, usando `<`, `<=`, `=`, `!=`, `>=` o `>`.",
  },
  actions: { en: "Actions", it: "Azioni" },
  levels: { en: "Levels", it: "Livelli" },
  life: { en: "Life", it: "Vita" },
  damage: { en: "Damage", it: "Danno" },
  range: { en: "Range", it: "Gittata" },
  stride: { en: "Stride", it: "Velocità" },
  slotDirection: { en: "DIRECTION", it: "DIREZIONE" },
  slotHeading: { en: "north|east|south|west", it: "a nord|est|sud|ovest" },
  slotWithin: { en: "[within N]", it: "[entro N]" },
});
