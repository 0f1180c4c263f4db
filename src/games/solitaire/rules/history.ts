import { firstPlay, formatMove, type Line, lineOf, type Play, playsOf, SWITCH_AUTO } from "./moves.ts";
import { play } from "./play.ts";
import type { Position } from "./position.ts";

/** At least 200 plays. It is bounded, so that a long game's record is no bigger than an ordinary one's. */
const TRAIL_LENGTH = 400;

/** The latest plays, and the position before them. */
export interface History {
  base: Position;
  trail: Line;
  /** Older plays have been dropped, so `base` is not the deal. */
  cut: boolean;
}

export function remember({ base, trail, cut }: History, move: Play): History {
  let history = { base, trail: trail + formatMove(move), cut };
  while (history.trail.length > TRAIL_LENGTH) {
    const oldest = firstPlay(history.trail) as Play;
    const rest = history.trail.slice(formatMove(oldest).length);
    history = { base: play(history.base, oldest).position, trail: rest, cut: true };
  }
  return history;
}

/** How many plays can be taken back one by one. Switching automatic play is a preference, and is not one of them. */
export const depthOf = ({ trail }: History): number => trail.match(/[TFD]|[\da-c]{2}/g)?.length ?? 0;

export const canTakeBack = ({ trail }: History): boolean => /[^A]/.test(trail);

/** The position before each play that can be taken back, and the trail up to there; the latest comes first. */
export function earlierPositions({ base, trail }: History): { position: Position; plays: number }[] {
  const earlier: { position: Position; plays: number }[] = [];
  let position = base;
  for (const [plays, move] of playsOf(trail).entries()) {
    if (move.type !== "switchAuto") earlier.push({ position, plays });
    position = play(position, move).position;
  }
  return earlier.reverse();
}

/** Goes back `count` plays, or past the start of the trail to the `deal`. Automatic play stays as it is. */
export function takeBack(history: History, count: number, deal: Position): { history: History; now: Position } {
  const earlier = earlierPositions(history)[count - 1];
  if (!earlier) return { history: { base: deal, trail: "", cut: false }, now: deal };
  const kept = playsOf(history.trail).slice(0, earlier.plays);
  if (earlier.position.auto !== deal.auto) kept.push(SWITCH_AUTO);
  return { history: { ...history, trail: lineOf(kept) }, now: { ...earlier.position, auto: deal.auto } };
}
