import type { Player } from "./state.ts";

// A person's delay is a screen's way to them and their click's way back. Discord tells neither, so it is estimated from
// the gap between a screen and its press. The least estimate stands for the whole game: dawdling cannot raise it.

/** Tug of war and the minigames are scored as if everyone had this delay. Computers do have it. */
export const ROUND_TRIP = 600;
/** A little over the 1,000 ms that should be fair, since an estimate may be too high. */
const LONGEST = 1200;
/** A press that comes sooner is no answer to the screen: it is a double click, or the clocks differ. */
const SHORTEST_GAP = 100;

/** An ordinary person's own share of their quickest gap. A word can be guessed unread. */
const OWN_TIME = { tug: 350, missile: 370, mines: 230, word: 200 } as const;
/** In Quick draw: the fastest that a person can be, and what is assumed when their delay is unknown or disproved. */
const REACTION = { fastest: 150, assumed: 350 } as const;

const bounded = (delay: number): number => Math.max(0, Math.min(LONGEST, delay));

/** Learns from a press. Words take so much thought that they only ever lower an estimate. */
export function notePress(player: Player, kind: keyof typeof OWN_TIME, gap: number): void {
  if (gap < SHORTEST_GAP || (kind === "word" && player.delay === undefined)) return;
  player.delay = bounded(Math.min(player.delay ?? LONGEST, gap - OWN_TIME[kind]));
}

/** Learns from a shot, and returns the delay to take off it. */
export function noteShot(player: Player, gap: number): number {
  if (player.delay !== undefined && gap - player.delay >= REACTION.fastest) return player.delay;
  const delay = bounded(gap - REACTION.assumed);
  if (gap >= SHORTEST_GAP) player.delay = delay;
  return delay;
}

/** How much longer than `ROUND_TRIP` each press takes; negative on a faster connection. */
export const lagOf = ({ delay = ROUND_TRIP }: { delay?: number }): number => delay - ROUND_TRIP;

/** A contest allows for a person's delay, but not for the computer that plays in their place. */
export function allowFor(contestant: { delay?: number }, delay: number | undefined): void {
  if (delay === undefined) delete contestant.delay;
  else contestant.delay = delay;
}
