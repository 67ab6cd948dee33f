import type { FieldLayout } from "./field-layouts.ts";

/** Symmetric like the dry ones. Their high ground is small, or strong tanks would share it in peace. */
export const TIDE_LAYOUTS: Readonly<Record<string, FieldLayout>> = {
  island: {
    title: { en: "Island", it: "Isola" },
    levels: "3-6",
    tide: { after: 15, every: 5 },
    rows: `
      1......2
      1......2
      ........
      ...^^...
      ........
      1......2
      1......2`,
  },
  lagoon: {
    title: { en: "Lagoon", it: "Laguna" },
    levels: "3-8",
    tide: { after: 15, every: 5 },
    rows: `
      1......2
      1.#..#.2
      ........
      ...^^...
      ........
      1.#..#.2
      1......2`,
  },
  // Long, narrow and quick: there is no room to step aside.
  sandbar: {
    title: { en: "Sandbar", it: "Secca" },
    levels: "3-6",
    tide: { after: 8, every: 4 },
    rows: `
      1........2
      1..#......
      ....^^....
      ......#..2
      1........2`,
  },
  // One square of high ground, for two tanks.
  lighthouse: {
    title: { en: "Lighthouse", it: "Faro" },
    levels: "5-12",
    tide: { after: 10, every: 4 },
    rows: `
      11.....
      1..#...
      .......
      .#.^.#.
      .......
      ...#..2
      .....22`,
  },
  // Piers hide the hill, which lies across the way in.
  harbour: {
    title: { en: "Harbour", it: "Porto" },
    levels: "7-16",
    tide: { after: 12, every: 4 },
    rows: `
      1...#....
      1........
      1.##..#..
      ....^....
      ....^....
      ..#..##.2
      ........2
      ....#...2`,
  },
  // Wide and open, for long shots and long strides.
  delta: {
    title: { en: "Delta", it: "Delta" },
    levels: "9+",
    tide: { after: 10, every: 3 },
    rows: `
      11....#.....
      1...........
      ...##...#...
      .#..........
      .....^^.....
      ..........#.
      ...#...##...
      ...........2
      .....#....22`,
  },
  // A ring of walls with four gaps, and an early tide.
  whirlpool: {
    title: { en: "Whirlpool", it: "Gorgo" },
    levels: "13+",
    tide: { after: 6, every: 3 },
    rows: `
      1.........
      1.####..#.
      1.......#.
      .#......#.
      .#..^^..#.
      .#......#.
      .#.......2
      .#..####.2
      .........2`,
  },
  // Four tanks, four reefs and one rock.
  atoll: {
    title: { en: "Atoll", it: "Atollo" },
    levels: "3-12",
    tide: { after: 12, every: 4 },
    rows: `
      11.....33
      1.......3
      ..##..#..
      ......#..
      ....^....
      ..#......
      ..#..##..
      4.......2
      44.....22`,
  },
  // A hill for everybody, each in range of two others.
  archipelago: {
    title: { en: "Archipelago", it: "Arcipelago" },
    levels: "9+",
    tide: { after: 12, every: 5 },
    rows: `
      11........33
      1....#.....3
      ..#..#..##..
      ..#.........
      ....^..^....
      .........##.
      .##.........
      ....^..^....
      .........#..
      ..##..#..#..
      4.....#....2
      44........22`,
  },
  // Eight tanks and one summit.
  volcano: {
    title: { en: "Volcano", it: "Vulcano" },
    levels: "3+",
    tide: { after: 10, every: 3 },
    rows: `
      #.....55....#
      .11........3.
      ....#...#..3.
      .............
      ..#.##..#.#..
      8.......#....
      8.....^.....7
      ....#.......7
      ..#.#..##.#..
      .............
      .4..#...#....
      .4........22.
      #....66.....#`,
  },
  // A city of alleys, with a square that stays dry.
  venice: {
    title: { en: "Acqua alta", it: "Acqua alta" },
    levels: "9+",
    tide: { after: 8, every: 3 },
    rows: `
      .......55...#...
      .11.........#.3.
      .......###....3.
      ##.##......##...
      ...##......##...
      ......##........
      ..#.......#.....
      8.#....^^.#..#.7
      8.#..#.^^....#.7
      .....#.......#..
      ........##......
      ...##......##...
      ...##......##.##
      .4....###.......
      .4.#.........22.
      ...#...66.......`,
  },
};
