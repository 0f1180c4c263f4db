import { Chance, type Seed } from "../../../kit/rules.ts";
import { DECK, type Pile, pileOf } from "../cards.ts";
import { stepsForward } from "../solver/arrangements.ts";
import type { History } from "./history.ts";
import { type Draw, isWon } from "./layout.ts";
import type { Line } from "./moves.ts";
import { type Position, startPosition, stockSeen } from "./position.ts";

export interface Options {
  draw: Draw;
  auto: boolean;
  /** How the seed was chosen. */
  deal: "winnable" | "any";
  /** The UTC date of a daily deal, and whether this is the player's one ranked attempt at it. */
  daily?: { day: string; ranked: boolean };
  /** An earlier try at this deal had help, which a restart does not wipe out. */
  assisted?: boolean;
}

export interface State {
  options: Options;
  deck: Pile;
  now: Position;
  history: History;
  /** The rest of the winning line that hints are following; empty if there is none. */
  line: Line;
  /** Undo does not lower it. */
  moves: number;
  /** Grows with everything but a hint. */
  step: number;
  assisted: boolean;
  conceded: boolean;
}

export const shuffledDeck = (seed: Seed): Pile => pileOf(new Chance(seed).shuffle([...DECK]));

export const dealtPosition = ({ deck, options, now }: State): Position => startPosition(deck, options.draw, now.auto);

export function newState(options: Options, deck: Pile): State {
  const now = startPosition(deck, options.draw, options.auto);
  const history = { base: now, trail: "", cut: false };
  const assisted = options.assisted ?? false;
  return { options, deck, now, history, line: "", moves: 0, step: 0, assisted, conceded: false };
}

export const isOver = (state: State): boolean => state.conceded || isWon(state.now);

/** It waits until the player has seen the stock, as saying so earlier would tell what is in there. */
export const isStuck = (position: Position): boolean =>
  stockSeen(position) && !isWon(position) && stepsForward(position) === null;
