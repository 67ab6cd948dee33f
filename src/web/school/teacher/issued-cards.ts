import type { LoginCard, Pupil } from "../../../api/classes.ts";
import { forgetInEveryTab } from "../../online/this-tab.ts";

export const CLASSES_PATH = "/arena/classes";
export const classPath = (id: number | string): string => `${CLASSES_PATH}/${id}`;

// The server cannot show a code twice, so fresh cards outlast a reload here. They go with the tab, or at sign-out.
const keyOf = (classId: number): string => `caselle.school.cards.${classId}`;

/** With no name, which would outlast its erasure. */
type IssuedCard = Pick<LoginCard, "pupilId" | "code" | "cardNumber">;

function issuedCards(classId: number): IssuedCard[] {
  return JSON.parse(sessionStorage.getItem(keyOf(classId)) ?? "[]");
}

/** Those issued in this tab that no other tab or colleague has replaced, under the pupils' present names. */
export function workingCards(classId: number, pupils: readonly Pupil[]): LoginCard[] {
  const issued = issuedCards(classId);
  return pupils.flatMap(({ id, realName, tankName, cardNumber }) =>
    issued
      .filter((card) => card.pupilId === id && (card.cardNumber ?? 0) === cardNumber)
      .map(({ code }) => ({ pupilId: id, realName, tankName, code, cardNumber })),
  );
}

export function keepCards(classId: number, cards: readonly LoginCard[]): void {
  const others = issuedCards(classId).filter(({ pupilId }) => !cards.some((card) => card.pupilId === pupilId));
  const kept = [...others, ...cards].map(({ pupilId, code, cardNumber }) => ({ pupilId, code, cardNumber }));
  sessionStorage.setItem(keyOf(classId), JSON.stringify(kept));
}

export function forgetCards(classId: number): void {
  forgetInEveryTab(keyOf(classId));
}
