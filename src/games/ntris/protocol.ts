import type { Batch, Well } from "./types.ts";

/** In ms. No hand taps Drop faster, and a script that did would score more than any player can. */
export const BETWEEN_DROPS = 100;

/** Play since `from`. Sending it twice, or again with more at its end, does no harm. */
export interface Upload extends Batch {
  from: number;
  /** The player has stopped for now, so the panel in Discord is worth bringing up to date. */
  resting: boolean;
}

/** The game as the bot has it. */
export interface Saved {
  well: Well;
  ended: boolean;
}

export interface Restarted extends Saved {
  pass: string;
}
