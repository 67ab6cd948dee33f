import { expect, it } from "vitest";
import { league } from "./league.ts";

const gambler = (percent: number) =>
  `if enemy in line of fire then shoot\nif chance ${percent}% then turn left\notherwise move forward`;
const [ada, bo, cy] = Object.entries({ Ada: 31, Bo: 30, Cy: 30 }).map(([name, percent]) => ({
  name,
  strategy: gambler(percent),
}));
const SHORT = { turns: 40 };

it("with chance, the order of entry changes no score, even between twins", () => {
  const { standings } = league([ada, bo, cy], SHORT);
  for (const order of [
    [cy, bo, ada],
    [bo, ada, cy],
  ])
    expect(league(order, SHORT).standings).toEqual(standings);
});

it("nor does a name or a comment, where the rules differ", () => {
  const scores = (...entrants: (typeof ada)[]) => league(entrants, SHORT).standings.map(({ wins }) => wins);
  expect(scores({ name: "Zoe", strategy: `# mine\n${ada.strategy}` }, bo)).toEqual(scores(ada, bo));
});

it("equals stay in the order given", () => {
  const idlers = ["Zoe", "Ada", "Max"].map((name) => ({ name, strategy: "otherwise wait" }));
  expect(league(idlers, SHORT).standings.map(({ name }) => name)).toEqual(["Zoe", "Ada", "Max"]);
});
