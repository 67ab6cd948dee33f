import type { LoginCard } from "../../../api/classes.ts";

export const classPath = (id: number | string): string => `/arena/classes/${id}`;

// The server cannot show a code twice, so fresh cards outlast a reload here. They go with the tab, or at sign-out.
const keyOf = (classId: number): string => `caselle.school.cards.${classId}`;

export function issuedCards(classId: number): LoginCard[] {
  return JSON.parse(sessionStorage.getItem(keyOf(classId)) ?? "[]");
}

export function keepCards(classId: number, cards: readonly LoginCard[]): void {
  const others = issuedCards(classId).filter(({ pupilId }) => !cards.some((card) => card.pupilId === pupilId));
  sessionStorage.setItem(keyOf(classId), JSON.stringify([...others, ...cards]));
}
