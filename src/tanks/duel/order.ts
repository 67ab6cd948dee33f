import { bareRules } from "../language/print.ts";
import type { Strategy } from "../language/strategy.ts";

/** What an entrant is sorted by: its rules, in whatever language and with whatever comments, and then its name. */
export function orderKey(strategy: Strategy, name: string): string {
  return `${bareRules(strategy)}\0${name}`;
}

/**
 * Each entrant's number in the order of play. With `chance`, A against B is another sample than B against A,
 * so in a league the lower number is always A, and the order of entry changes nothing.
 */
export function orderOfPlay(keys: readonly string[]): number[] {
  const sorted = keys
    .map((key, given) => ({ key, given }))
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));
  const numbers = keys.map(() => 0);
  for (const [number, { given }] of sorted.entries()) numbers[given] = number;
  return numbers;
}
