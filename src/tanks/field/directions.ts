import { at } from "../../base/errors.ts";

/** Clockwise. Inside the engine a heading is its index here. */
export const HEADINGS = ["north", "east", "south", "west"] as const;
export type Heading = (typeof HEADINGS)[number];

/** Clockwise from the tank's nose. */
export const SIDES = ["ahead", "right", "behind", "left"] as const;

/** Inside the engine a direction is its index here. */
export const DIRECTIONS = [...SIDES, ...HEADINGS] as const;
export type Direction = (typeof DIRECTIONS)[number];

const EASTWARD = [0, 1, 0, -1];
const SOUTHWARD = [-1, 0, 1, 0];

export const eastward = (heading: number): number => at(EASTWARD, heading);
export const southward = (heading: number): number => at(SOUTHWARD, heading);
export const opposite = (heading: number): number => (heading + 2) & 3;

/** The heading that a direction means to a tank with this heading. */
export function resolve(direction: number, heading: number): number {
  return direction < 4 ? (heading + direction) & 3 : direction - 4;
}

/** Whether an offset lies strictly on that side. */
export function liesToward(heading: number, dx: number, dy: number): boolean {
  return dx * eastward(heading) + dy * southward(heading) > 0;
}
