import { expect, it } from "vitest";
import { placesIn, placingsOf, standingsSheet } from "./results.ts";

function resultsOf(status: "running" | "finished", scores: Record<string, [number, number, number]>) {
  const standings = Object.entries(scores).map(([name, [wins, draws, losses]]) => ({ name, wins, draws, losses }));
  const entrants = standings.map(({ name }, id) => ({ id, name, mine: false, deleted: false }));
  return placingsOf({ status, entrants, standings });
}

it("equals share a place, in an order that is not the order of entry", () => {
  const placings = resultsOf("finished", { Zebra: [3, 0, 1], Otter: [2, 2, 0], Yak: [1, 1, 2], Ant: [1, 1, 2] });
  expect(placesIn(placings).map((equals) => equals.map(({ rank, name }) => `${rank} ${name}`))).toEqual([
    ["1 Otter", "1 Zebra"],
    ["3 Ant", "3 Yak"],
  ]);
  expect(standingsSheet(placings.slice(3), "it")).toBe(
    "\ufeffPosto;Carro;Vinte;Pari;Perse;Punti\r\n3;Yak;1;1;2;1,5\r\n",
  );
});

it("while it runs, having played more does not put a tank ahead", () => {
  const placings = resultsOf("running", { Early: [30, 0, 70], Late: [9, 0, 1], Beaten: [0, 0, 10], Away: [0, 0, 0] });
  expect(placings.map(({ name }) => name)).toEqual(["Late", "Early", "Beaten", "Away"]);
});
