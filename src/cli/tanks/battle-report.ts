import { at } from "../../base/errors.ts";
import {
  distinctNames,
  type NameOf,
  narrateRepetition,
  narrateRise,
  narrateStep,
  narrateVerdict,
} from "../../tanks/battle/narrate.ts";
import type { Battle, Step } from "../../tanks/battle/record.ts";
import { statesAfter } from "../../tanks/battle/record.ts";
import { findRepetition, isHit, risesIn } from "../../tanks/battle/timeline.ts";
import { figuresAt } from "../../tanks/field/figures.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { printAction } from "../../tanks/language/print.ts";
import { type Output, printable } from "../output.ts";
import { printTable } from "../table.ts";
import { drawField, letterOf } from "./draw-field.ts";

const TURN_COLUMN = 11;

export function battleJson({ winner, turns, places, ending, ground, tanks, steps }: Battle): object {
  return {
    winner,
    turns,
    places,
    ending,
    ground,
    starts: tanks.map((tank) => tank.start),
    steps: steps.map((step) => ({
      turn: step.turn,
      tank: step.tank,
      rule: step.rule,
      action: printAction(step.action, "en"),
      tanks: step.tanks.map(({ x, y, heading, life, bombs }) => ({ x, y, heading, life, bombs })),
    })),
  };
}

export function showBattle(battle: Battle, output: Output, narrateAll: boolean): void {
  const names = distinctNames(battle.tanks.map(({ name }) => printable(name)));
  const nameOf: NameOf = (tank) => output.player(tank, at(names, tank));
  const { field, steps } = battle;
  output.line(output.paint.bold(`${printable(fieldTitle(field, output.language))}, ${field.width} × ${field.height}`));
  output.line(names.map((_, tank) => `${letterOf(tank)} = ${nameOf(tank)}`).join(", "));
  output.line(drawField(battle, 0, output).join("\n"));
  output.line();

  const rises = risesIn(battle);
  const repetition = narrateAll ? undefined : findRepetition(battle);
  for (const [index, step] of steps.slice(0, repetition?.step).entries()) {
    const rise = rises.find((each) => each.step === index);
    if (rise) output.line(`${"~".repeat(TURN_COLUMN)} ${output.paint.blue(output.pick(narrateRise(rise)))}`);
    const isChanged = at(battle.tanks, step.tank).changedTurn === step.turn;
    const note = isChanged
      ? output.paint.dim(` [${output.pick({ en: "changed action", it: "azione cambiata" })}]`)
      : "";
    output.line(stepLine(step, steps[index - 1]?.turn !== step.turn, nameOf, output) + note);
  }
  if (repetition) output.line(narrateRepetition(repetition));

  output.line();
  output.line(drawField(battle, steps.length, output).join("\n"));
  output.line();
  showPlaces(battle, nameOf, output);
  const { headline, reason } = narrateVerdict(battle, nameOf, output.language);
  output.line();
  output.line(`${output.paint.bold(`${headline}.`)} ${reason}`);
}

function stepLine(step: Step, opensTurn: boolean, nameOf: NameOf, output: Output): string {
  const turn = opensTurn ? output.pick({ en: `Turn ${step.turn}`, it: `Turno ${step.turn}` }) : "";
  const sentence = narrateStep(step, nameOf, output.language);
  const rule = step.rule
    ? { en: `rule ${step.rule}`, it: `regola ${step.rule}` }
    : { en: "no rule held", it: "nessuna regola" };
  const why = step.rule === null ? "" : output.paint.dim(` [${output.pick(rule)}]`);
  return `${output.paint.dim(turn.padEnd(TURN_COLUMN))} ${isHit(step) || step.soaked ? output.paint.bold(sentence) : sentence}${why}`;
}

function showPlaces(battle: Battle, nameOf: NameOf, output: Output): void {
  const states = statesAfter(battle, battle.steps.length);
  const ranked = [...battle.places.entries()].sort(([, one], [, other]) => one - other);
  const rows = ranked.map(([tank, place]) => {
    const { level } = at(battle.tanks, tank);
    const { life, bombs, ground } = at(states, tank);
    return [
      `${place}`,
      `${letterOf(tank)} ${nameOf(tank)}`,
      `${level}`,
      `${life}/${figuresAt(level).life}`,
      `${bombs}`,
      `${ground}`,
    ];
  });
  printTable(
    output,
    [
      { title: { en: "Place", it: "Posto" }, align: "right" },
      { title: { en: "Tank", it: "Carro" } },
      { title: { en: "Level", it: "Livello" }, align: "right" },
      { title: { en: "Life", it: "Vita" }, align: "right" },
      { title: { en: "Bombs", it: "Bombe" }, align: "right" },
      { title: { en: "Ground", it: "Terreno" }, align: "right" },
    ],
    rows,
  );
}
