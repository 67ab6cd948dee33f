/** What came of an action. `Who` names a tank: the arena reports the tank itself, and a record keeps its index. */
export type Event<Who> =
  | { readonly kind: "drove" | "blocked" | "turned" | "waited" | "dropped" | "wasted" }
  | { readonly kind: "missed"; readonly squares: number }
  | { readonly kind: "hit"; readonly squares: number; readonly target: Who; readonly damage: number }
  | { readonly kind: "blast"; readonly owner: Who; readonly damage: number };

/** What the water did to one tank at the end of a turn. */
export interface Soaking<Who> {
  readonly kind: "soaked";
  readonly tank: Who;
  readonly damage: number;
}
