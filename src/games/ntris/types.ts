import type { Seat, Seed } from "../../kit/rules.ts";

export const SIZES = [1, 2, 3, 4, 5, 6, 7, "mixed"] as const;
export type Size = (typeof SIZES)[number];

export const TEMPOS = ["chat", "relaxed", "arcade"] as const;
export type Tempo = (typeof TEMPOS)[number];

export interface Options {
  size: Size;
  tempo: Tempo;
}

/** The five moves of the rules. */
export const INPUTS = ["left", "right", "rotate", "down", "drop"] as const;
export type Input = (typeof INPUTS)[number];

/** One button. The additions stand for several inputs: two or three rotations, or a slide to a column (from 1). */
export type Tap = Input | "rotate2" | "rotate3" | `column${number}`;

/** A stretch of arcade play, up to `until` on the well's clock. */
export interface Batch {
  until: number;
  inputs: [time: number, input: Input][];
}

export type Move = Tap | "pause" | "resume" | Batch;

export type Refusal = "noRoom" | "out" | "countdown" | "noPause" | "wrongTempo" | "disordered" | "aheadOfTime";

export type Cell = readonly [x: number, y: number];

export interface Piece {
  /** An index into `SHAPES`. */
  shape: number;
  colour: number;
}

/** `x` and `y` place the square in which the shape turns. */
export interface Falling extends Piece {
  turn: number;
  x: number;
  y: number;
}

/** What fast mode saves on entry. */
export interface Progress {
  /** From the top. A cell is "." or the digit of its colour. */
  rows: readonly string[];
  score: number;
  lines: number;
}

/** One player's board, and all that happens in it. Times are on its own clock, which stands still in a pause. */
export interface Well extends Options, Progress {
  chance: Seed;
  piece: Falling;
  next: Piece;
  lives: number;
  time: number;
  fallsAt: number;
  /** When the current spell of fast mode began, or the next one begins. */
  spellAt: number;
  /** Null at normal speed. */
  saved: Progress | null;
  over: boolean;
  /** How many pieces have locked. */
  locked: number;
  bonuses: number;
  /** What the latest piece to lock brought about. */
  last: { cleared: number[]; bonus: boolean; lifeLost: boolean };
}

/** A solo game or a race. Except for `played`, its times are on the table's clock. */
export interface Match {
  options: Options;
  wells: Well[];
  /** How long it has been played for, without the pauses. */
  played: number;
  /** The time at which `played` would have been 0, had there been no pause. Null while nothing falls by itself. */
  origin: number | null;
  now: number;
  tappedAt: number;
  /** When the next tick is wanted. */
  wakeAt: number | null;
  /** How much real time the arcade's batches have used up. */
  spent: number;
}

export type WellView = Omit<Well, "chance" | "saved"> & { fast: boolean };

export interface PublicView extends Pick<Match, "options" | "played" | "origin"> {
  wells: WellView[];
  countdown: boolean;
  /** Null until it is over. */
  winners: Seat[] | null;
}

export interface SeatView extends PublicView {
  seat: Seat;
}

export interface Ntris {
  options: Options;
  state: Match;
  move: Move;
  event: never;
  refusal: Refusal;
  publicView: PublicView;
  seatView: SeatView;
}
