import type { Chance } from "../../chance.ts";
import { MINES, MISSILE, timeAllowed, WORD } from "../rules/challenges.ts";
import { closedCells } from "../rules/minigame.ts";
import { upTo } from "../rules/state.ts";
import type { Move, Riddle, Run, Shown } from "../types.ts";
import { ROUND_TRIP, type Skill, vary } from "./skill.ts";

const pick = (index: number): Move => ({ type: "pick", index });

function shoot(lane: number, run: Run, skill: Skill, chance: Chance): Move {
  const inTime = ROUND_TRIP + vary(skill.aim, 0.2, chance) <= timeAllowed("missile", run.item);
  if (inTime && chance.fraction() >= skill.slip) return pick(lane);
  return pick(chance.pick(upTo(MISSILE.lanes).filter((other) => other !== lane)));
}

/** When it would not have seen the word in time, it guesses. */
function fixWord({ answer }: Riddle, run: Run, skill: Skill, chance: Chance): Move {
  const inTime = ROUND_TRIP + vary(skill.read, 0.35, chance) <= timeAllowed("word", run.item);
  if (!inTime || chance.fraction() < skill.slip) return pick(chance.below(WORD.pairs));
  return pick(answer);
}

function openCell(mines: number[], run: Run, skill: Skill, chance: Chance): Move {
  if (run.opened.length >= Math.min(skill.cells, MINES.cells - MINES.count)) return { type: "stop" };
  const seemSafe = closedCells(run).filter((cell) => !mines.includes(cell) || chance.fraction() < skill.forget);
  return pick(chance.pick(seemSafe));
}

export function minigameMove(run: Run & { shown: Shown }, skill: Skill, chance: Chance): Move {
  const { shown } = run;
  if (run.status === "called") return { type: "ready" };
  if (shown.kind === "missile") return shoot(shown.lane as number, run, skill, chance);
  if (shown.kind === "word") return fixWord(shown.riddle as Riddle, run, skill, chance);
  return openCell(shown.mines, run, skill, chance);
}
