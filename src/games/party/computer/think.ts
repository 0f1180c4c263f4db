import { Chance, type Question } from "../../../kit/rules.ts";
import { type TileKind, tileAt } from "../board.ts";
import { victimsOf } from "../rules/cards.ts";
import { MINES, MISSILE, timeAllowed, WORD } from "../rules/challenges.ts";
import { ROUND_TRIP } from "../rules/delay.ts";
import { freeCards, sideOf } from "../rules/duel.ts";
import type { Party } from "../rules/index.ts";
import { closedCells } from "../rules/minigame.ts";
import { stepsLeft, type Way, waysAhead } from "../rules/routes.ts";
import { upTo } from "../rules/state.ts";
import {
  type DuelView,
  type Move,
  type Purse,
  type Riddle,
  type Run,
  type SeatView,
  type Shown,
  STAR_PRICE,
  type Walk,
} from "../types.ts";
import { SKILLS, type Skill, vary } from "./skill.ts";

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

function minigameMove(run: Run & { shown: Shown }, skill: Skill, chance: Chance): Move {
  const { shown } = run;
  if (run.status === "called") return { type: "ready" };
  if (shown.kind === "missile") return shoot(shown.lane as number, run, skill, chance);
  if (shown.kind === "word") return fixWord(shown.riddle as Riddle, run, skill, chance);
  return openCell(shown.mines, run, skill, chance);
}

/** Roughly in coins. Events give more stars than they take. */
const TILE_WORTH: Record<TileKind, number> = { gain: 1, loss: -1, rest: 0, event: 2, exit: 0 };
const STAR_WORTH = 20;
const STEP_WORTH = 0.5;
const OUT_OF_REACH = 40;

function worthOf(view: SeatView, { end, star }: Way): number {
  const tile = TILE_WORTH[tileAt(end).kind];
  if ((view.players[view.seat] as Purse).coins < STAR_PRICE) return tile;
  const stillToGo = (star ?? OUT_OF_REACH) - stepsLeft(view.walk as Walk);
  return tile + (stillToGo <= 0 ? STAR_WORTH : -stillToGo * STEP_WORTH);
}

/** First whoever could then no longer afford a star, then the leader. */
function threatOf({ coins, stars }: Purse, amount: number): number {
  const stopped = coins >= STAR_PRICE && coins - amount < STAR_PRICE;
  return (stars + 3 * Number(stopped)) * STAR_WORTH + coins;
}

function duelMove(duel: DuelView, seat: number, chance: Chance): Move {
  const side = sideOf(duel, seat);
  const open = duel.heat?.open;
  if (side?.status !== "playing") return { type: "wait" };
  if (duel.kind === "quickDraw") return { type: open ? "fire" : "flinch" };
  const index = duel.kind === "tug" ? open?.knots.indexOf(side.pulls) : chance.pick(freeCards(duel));
  return { type: "pick", index: index as number };
}

export const think = ({ view, level, seed }: Question<Party>): Party["move"] => {
  const { phase, run } = view;
  const skill = SKILLS[level];
  const chance = new Chance(seed);
  const choose = <T>(choices: T[], worth: (choice: T) => number): T =>
    chance.fraction() < skill.whim ? chance.pick(choices) : choices.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  if (run) return minigameMove(run, skill, chance);
  switch (phase.type) {
    case "duel":
      return duelMove(phase, view.seat, chance);
    case "junction":
      return { type: choose(waysAhead(view), (way) => worthOf(view, way)).move };
    case "steal":
      return {
        type: "steal",
        from: choose(victimsOf(view), (seat) => threatOf(view.players[seat] as Purse, phase.amount)),
      };
    default:
      return { type: phase.type === "star" ? "buy" : "roll" };
  }
};
