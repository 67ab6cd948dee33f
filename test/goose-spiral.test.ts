import { expect, test } from "vitest";
import { LANE, spiralOf } from "../src/web/goose/board/spiral.ts";
import { PAWN, spotsOf } from "../src/web/goose/board/spots.ts";

test.each([0.5, 0.8, 1.3, 2.4])("at an aspect of %f, every length winds without touching itself", (aspect) => {
  for (let squares = 12; squares <= 200; squares++) {
    const { cells, width, height, clearing } = spiralOf(squares, aspect);
    let closest = Number.POSITIVE_INFINITY;
    for (const [index, a] of cells.entries()) {
      for (const b of cells.slice(index + 1)) closest = Math.min(closest, (a.x - b.x) ** 2 + (a.y - b.y) ** 2);
    }
    const margins = cells.flatMap(({ x, y }) => [x, y, width - x, height - y]);
    expect(cells).toHaveLength(squares);
    expect(Math.sqrt(closest), `${squares} squares`).toBeGreaterThan(0.9 * LANE);
    expect(Math.min(...margins), `${squares} squares`).toBeGreaterThan(LANE / 2);
    expect(Math.min(...cells.map(({ x, y }) => Math.hypot(x - clearing.x, y - clearing.y)))).toBeGreaterThan(
      1.3 * LANE,
    );
  }
});

test.each([0, 7, 63])("up to eight pawns on square %i never overlap", (square) => {
  for (let count = 2; count <= 8; count++) {
    const spots = spotsOf(spiralOf(63, 1.3), Array(count).fill(square));
    const clearances = spots.flatMap((a, index) =>
      spots
        .slice(index + 1)
        .map((b) => Math.max(Math.abs(a.x - b.x) / PAWN.width, Math.abs(a.y - b.y) / PAWN.height) / a.scale),
    );
    expect(Math.min(...clearances)).toBeGreaterThan(0.999);
  }
});
