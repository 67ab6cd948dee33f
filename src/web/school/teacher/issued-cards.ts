import type { LoginCard, Pupil } from "../../../api/classes.ts";
import { CARD_KEYS } from "../../online/session/tab.ts";
import { forgetInEveryTab } from "../../online/this-tab.ts";

export const CLASSES_PATH = "/arena/classes";
export const classPath = (id: number | string): string => `${CLASSES_PATH}/${id}`;

// The server cannot show a code twice, so fresh cards outlast a reload here. They go with the tab, or at sign-out.
const keyOf = (classId: number): string => CARD_KEYS + classId;

/** With no name, which would outlast its erasure. */
type IssuedCard = Pick<LoginCard, "pupilId" | "code" | "cardNumber">;

const cardsUnder = (key: string): IssuedCard[] => JSON.parse(sessionStorage.getItem(key) ?? "[]");

/** Those issued in this tab that no other tab or colleague has replaced, under the pupils' present names. */
export function workingCards(pupils: readonly Pupil[]): LoginCard[] {
  // A pupil who has been moved has their card under the old class.
  const issued = Object.keys(sessionStorage)
    .filter((key) => key.startsWith(CARD_KEYS))
    .flatMap(cardsUnder);
  return pupils.flatMap(({ id, realName, tankName, cardNumber }) =>
    issued
      .filter((card) => card.pupilId === id && (card.cardNumber ?? 0) === cardNumber)
      .map(({ code }) => ({ pupilId: id, realName, tankName, code, cardNumber })),
  );
}

export function keepCards(classId: number, cards: readonly LoginCard[]): void {
  const others = cardsUnder(keyOf(classId)).filter(({ pupilId }) => !cards.some((card) => card.pupilId === pupilId));
  const kept = [...others, ...cards].map(({ pupilId, code, cardNumber }) => ({ pupilId, code, cardNumber }));
  sessionStorage.setItem(keyOf(classId), JSON.stringify(kept));
}

export function forgetCards(classId: number): void {
  forgetInEveryTab(keyOf(classId));
}
