// A speed yardstick: node yardstick.mjs FIELD A.tank B.tank ...
// Plays the same exact league as `caselle tanks league`, for one special case only: an 8x8 field, level 1, and English
// rules that join the conditions below with "and" and "not". It shows what this machine can do; it is not a design to copy.
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const SIDES = ["ahead", "right", "behind", "left"];
const SENSORS = [
  ...["enemy", "obstacle", "enemy seen"].flatMap((kind) => SIDES.map((side) => `${kind} ${side}`)),
  "enemy in line of fire",
  "enemy aiming at me",
  "have bombs",
  "on own bomb",
];
const [IN_LINE, AIMED_AT, HAVE_BOMBS, ON_BOMB] = [12, 13, 14, 15].map((bit) => 1 << bit);
const ACTIONS = [
  "move forward",
  "move right",
  "move back",
  "move left",
  "wait",
  "turn right",
  "turn back",
  "turn left",
  "shoot",
  "drop bomb",
];
const [WAIT, SHOOT] = [4, 8];
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];

function indexIn(list, word) {
  if (!list.includes(word)) throw new Error(`the yardstick does not know "${word}"`);
  return list.indexOf(word);
}

/** Three numbers a rule: the sensor bits that it reads, the values that it wants, its action. */
function compile(text) {
  const rules = [...text.matchAll(/^(?:if (.*) then|otherwise) (.*)$/gm)].flatMap(([, condition, action]) => {
    let mask = 0,
      wanted = 0;
    for (const term of condition?.split(" and ") ?? []) {
      const bit = 1 << indexIn(SENSORS, term.replace(/^not /, ""));
      mask |= bit;
      if (!term.startsWith("not ")) wanted |= bit;
    }
    return [mask, wanted, indexIn(ACTIONS, action)];
  });
  return Int32Array.from(rules);
}

// A pose is square * 4 + heading. `next` is the square ahead of a pose, or -1; `sensed` holds the bits for each pair of poses.
const [fieldFile, ...files] = process.argv.slice(2);
const squares = readFileSync(fieldFile, "utf8")
  .match(/^[.#1-8]{8}$/gm)
  .join("");
const next = Int8Array.from({ length: 256 }, (_, pose) => {
  const x = ((pose >> 2) & 7) + DX[pose & 3],
    y = (pose >> 5) + DY[pose & 3];
  return x < 0 || x > 7 || y < 0 || y > 7 || squares[y * 8 + x] === "#" ? -1 : y * 8 + x;
});
function sight(square, heading, other) {
  // biome-ignore lint/suspicious/noAssignInExpressions: the yardstick stays as it was first measured
  for (let distance = 1; (square = next[square * 4 + heading]) >= 0; distance++) if (square === other) return distance;
  return Infinity;
}
const sensed = Int32Array.from({ length: 65536 }, (_, pair) => {
  const me = pair >> 10,
    heading = (pair >> 8) & 3,
    foe = (pair >> 2) & 63;
  let bits = (sight(me, heading, foe) <= 3 ? IN_LINE : 0) | (sight(foe, pair & 3, me) <= 3 ? AIMED_AT : 0);
  for (let side = 0; side < 4; side++) {
    const way = (heading + side) & 3,
      ahead = next[me * 4 + way];
    if (((foe & 7) - (me & 7)) * DX[way] + ((foe >> 3) - (me >> 3)) * DY[way] > 0) bits |= 1 << side;
    if (ahead < 0 || ahead === foe) bits |= 16 << side;
    if (sight(me, way, foe) < Infinity) bits |= 256 << side;
  }
  return bits;
});

const [pose, life, bombs, ground] = [0, 0, 0, 0].map(() => new Int32Array(2));
const marks = new Uint8Array(64); // bits 0-1: whose bomb; bits 2-3: who has been here

/** The winning seat, or -1. Stops early once the state repeats, since nothing new can follow. */
function battle(rulesA, rulesB, poseA, poseB) {
  marks.fill(0);
  pose[0] = poseA;
  pose[1] = poseB;
  life[0] = life[1] = 3;
  bombs[0] = bombs[1] = 10;
  ground[0] = ground[1] = 1;
  marks[poseA >> 2] = 4;
  marks[poseB >> 2] = 8;
  for (let turn = 1, checkpoint = 1, remembered = -1; turn <= 500; turn++) {
    for (let me = 0; me < 2; me++) {
      const rules = me ? rulesB : rulesA,
        foe = me ^ 1,
        square = pose[me] >> 2;
      const bits =
        sensed[pose[me] * 256 + pose[foe]] | (bombs[me] > 0 ? HAVE_BOMBS : 0) | (marks[square] & 3 ? ON_BOMB : 0);
      let action = WAIT;
      for (let k = 0; k < rules.length; k += 3)
        if ((bits & rules[k]) === rules[k + 1]) {
          action = rules[k + 2];
          break;
        }
      if (action < SHOOT) {
        const heading = (pose[me] + action) & 3,
          to = next[square * 4 + heading];
        const drives = action < WAIT && to >= 0 && to !== pose[foe] >> 2;
        pose[me] = (drives ? to : square) * 4 + heading;
        if (!drives) continue;
        if (!(marks[to] & (4 << me))) {
          marks[to] |= 4 << me;
          ground[me]++;
        }
        if (marks[to] & (1 << foe)) {
          marks[to] &= ~3;
          if (--life[me] === 0) return foe;
        }
      } else if (action === SHOOT) {
        if (bits & IN_LINE && --life[foe] === 0) return me;
      } else if (bombs[me] > 0 && !(bits & ON_BOMB)) {
        marks[square] |= 1 << me;
        bombs[me]--;
      }
    }
    const state = pose[0] | (pose[1] << 8) | ((life[0] + life[1] + bombs[0] + bombs[1]) << 16);
    if (state === remembered) break;
    if (turn === checkpoint) {
      remembered = state;
      checkpoint *= 2;
    }
  }
  const lead = life[0] - life[1] || ground[0] - ground[1];
  return lead > 0 ? 0 : lead < 0 ? 1 : -1;
}

const posesIn = (zone) => [...next.keys()].filter((each) => squares[each >> 2] === zone);
const [first, second] = [posesIn("1"), posesIn("2")];
const programs = files.map((file) => compile(readFileSync(file, "utf8")));
const standings = files.map((file) => ({ name: basename(file, ".tank"), wins: 0, draws: 0, losses: 0 }));
for (let a = 0; a < files.length; a++)
  for (let b = 0; b < files.length; b++) {
    if (a === b) continue;
    for (const poseA of first)
      for (const poseB of second) {
        const winner = battle(programs[a], programs[b], poseA, poseB);
        if (winner < 0) {
          standings[a].draws++;
          standings[b].draws++;
        } else {
          standings[winner ? b : a].wins++;
          standings[winner ? a : b].losses++;
        }
      }
  }
standings.sort((a, b) => b.wins + b.draws / 2 - a.wins - a.draws / 2);
console.log(JSON.stringify({ standings }));
