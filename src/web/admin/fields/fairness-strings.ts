import { defineStrings } from "../../ui/strings.ts";

export const useFairnessStrings = defineStrings("admin-fairness", {
  fairness: { en: "Fairness", it: "Equità" },
  check: { en: "Check fairness", it: "Verifica l'equità" },
  method: {
    en: "The house tanks fight one another from every pair of seats, to see whether a seat has an edge.",
    it: "I carri della casa si sfidano da ogni coppia di posti, per vedere se un posto è avvantaggiato.",
  },
  fighting: { en: "The house tanks are trying the field…", it: "I carri della casa stanno provando il campo…" },
  fair: { en: "This field is fair.", it: "Questo campo è equo." },
  unfair: { en: "This field is unfair.", it: "Questo campo non è equo." },
  withinLimit: {
    en: "Every seat takes {{least}} to {{most}} of the points.",
    it: "Ogni posto ottiene una quota equilibrata dei punti ({{least}}–{{most}}).",
  },
  unevenPairs: {
    en: "Some pairs are uneven, but they meet only in a crowd.",
    it: "Alcune coppie sono sbilanciate, ma si incontrano solo in mischia.",
  },
  againstOne: {
    en: "Seat {{seat}} takes {{share}} of the points against seat {{against}}.",
    it: "Quota del posto {{seat}} contro il posto {{against}}: {{share}} dei punti.",
  },
  againstRest: {
    en: "Seat {{seat}} takes {{share}} of the points against the others.",
    it: "Quota del posto {{seat}} contro gli altri: {{share}} dei punti.",
  },
  advice: {
    en: "A fair share is {{least}} to {{most}}. Try moving the zones, or the walls around them.",
    it: "Quota equa: {{least}}–{{most}}. Prova a spostare le zone, o i muri intorno.",
  },
  shares: { en: "Share of the points; a draw counts half", it: "Quota dei punti; il pareggio vale metà" },
  endings: {
    en: "How battles end: {{fire}} by a shot or a bomb, {{limit}} at the turn limit.",
    it: "Come finiscono le battaglie: {{fire}} per un colpo o una bomba, {{limit}} al limite di turni.",
  },
  endingsWithTide: {
    en: "How battles end: {{fire}} by a shot or a bomb, {{water}} by the tide, {{limit}} at the turn limit.",
    it: "Come finiscono le battaglie: {{fire}} per un colpo o una bomba, {{water}} per la marea, {{limit}} al limite di turni.",
  },
  seat: { en: "Seat {{seat}}", it: "Posto {{seat}}" },
  pairs: { en: "Seat against seat", it: "Posto contro posto" },
  pair: { en: "{{seat}} v {{against}}", it: "{{seat}} – {{against}}" },
  lopsided: { en: "(over the limit)", it: "(oltre la soglia)" },
  seats: { en: "Seats", it: "Posti" },
  wins: { en: "Won", it: "Vinte" },
  draws: { en: "Drawn", it: "Pari" },
  losses: { en: "Lost", it: "Perse" },
  points: { en: "Points", it: "Punti" },
  exact: {
    en: "Exact: all {{battles, number}} battles among house tanks, at level {{level}}.",
    it: "Risultato esatto: tutte le {{battles, number}} battaglie tra carri della casa, al livello {{level}}.",
  },
  sampled: {
    en: "A sample of {{battles, number}} battles among house tanks, at level {{level}}: ±{{margin}} for each pair.",
    it: "Stima su {{battles, number}} battaglie tra carri della casa, al livello {{level}}: ±{{margin}} per coppia.",
  },
  publishQuestion: { en: "Publish this field?", it: "Pubblicare questo campo?" },
  willBeUsed: {
    en: "From now on, ranked battles at levels {{levels}} may be fought on it. Old replays keep their own fields.",
    it: "D'ora in poi potrà ospitare le battaglie di classifica ai livelli {{levels}}. I vecchi replay conservano il loro campo.",
  },
  willBeUsedEverywhere: {
    en: "From now on, ranked battles at any level may be fought on it. Old replays keep their own fields.",
    it: "D'ora in poi potrà ospitare le battaglie di classifica di ogni livello. I vecchi replay conservano il loro campo.",
  },
  publishAnyway: { en: "Publish anyway", it: "Pubblica lo stesso" },
  keepDrawing: { en: "Keep drawing", it: "Torna al disegno" },
});
