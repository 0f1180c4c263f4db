import type { Seed } from "./chance.ts";

// All that a game's rules and computer players may use. It also runs in a browser.

export { remembered } from "../remembered.ts";
export { DAY, HOUR, MINUTE, SECOND } from "../time/clock.ts";
export { Chance, type Seed } from "./chance.ts";

/** A place at the table, counted from 0 in turn order. */
export type Seat = number;

/** The plain data of one game. All of it survives JSON. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  move: unknown;
  /** Something that everyone saw happen. It never names a hidden card. */
  event: unknown;
  refusal: unknown;
  publicView: unknown;
  seatView: unknown;
  /** For a game that gives hints. */
  hint?: unknown;
}

export interface Step<T extends GameTypes> {
  state: T["state"];
  events: T["event"][];
}

export type Applied<T extends GameTypes> = ({ ok: true } & Step<T>) | { ok: false; refusal: T["refusal"] };

export interface Outcome {
  /** Each seat's place: one more than the number ahead of it. Place 1 wins, and a solo game that is lost gives 2. */
  places: number[];
  /** Each seat's score. */
  points: number[];
}

/** For a game in which things happen by themselves. Times are in milliseconds since it began. */
export interface GameClock<T extends GameTypes> {
  /** When `tick` is due; null while nothing happens without a move. */
  deadline(state: T["state"]): number | null;
  /** Called at exactly the deadline. It must move the deadline on, or clear it. */
  tick(state: T["state"], time: number): Step<T>;
  /** Play was interrupted while the clock ran, by a restart or because everyone was away. Nobody may lose by it. */
  resume(state: T["state"], time: number): Step<T>;
  /** Whether this clock limits a seat just now. The table's pace then leaves it alone: no ping, deadline or takeover. */
  hurries?(state: T["state"], seat: Seat): boolean;
  /** When it will go on without the seats that are awaited. They are shown this if it comes before the table's deadline. */
  cutOff?(state: T["state"]): number | undefined;
}

/** A game's rules, as pure functions. None of them changes its arguments. */
export interface Rules<T extends GameTypes = GameTypes> {
  readonly minSeats: number;
  readonly maxSeats: number;
  /** `first` is the seat that starts; without it, chance decides. */
  setup(options: T["options"], seats: number, seed: Seed, first?: Seat): T["state"];
  /** The seats that have something to decide; none once the game is over. */
  waitingFor(state: T["state"]): Seat[];
  /** Grows whenever a new turn begins, even for the same seat. A turn may take several moves. */
  turn(state: T["state"]): number;
  legalMoves(state: T["state"], seat: Seat): T["move"][];
  /**
   * `time` is in milliseconds since the game began, for a game with a clock. A click is timed when it was made, so it
   * may be a little earlier than the previous move or tick.
   */
  apply(state: T["state"], seat: Seat, move: T["move"], time?: number): Applied<T>;
  /** Marks a person's move before it is applied and logged, for a game that must tell it from a computer's. */
  byPerson?(move: T["move"]): T["move"];
  /**
   * Numbers a seat's decisions: a control drawn for another number is stale. Without it, each of the seat's own moves
   * makes its earlier controls stale.
   */
  decision?(state: T["state"], seat: Seat): number;
  /**
   * Whether the person who made the move between these states may take it back: it drew on no chance, and showed them
   * nothing that was hidden. The table sees to the rest. It is asked after every move, so keep it cheap.
   */
  canTakeBack?(before: T["state"], after: T["state"]): boolean;
  clock?: GameClock<T>;
  publicView(state: T["state"]): T["publicView"];
  seatView(state: T["state"], seat: Seat): T["seatView"];
  /**
   * True while the game waits for a decision that exists only because of hidden cards. The mere wait would give them
   * away, so everyone else goes on seeing the position before it.
   */
  decidingInSecret?(state: T["state"]): boolean;
  outcome(state: T["state"]): Outcome | null;
  /** The score of a seat that has played to its own end while the others go on. Leaving then costs it nothing. */
  finalScore?(state: T["state"], seat: Seat): number | null;
  /** The places if the game stopped here, for a tournament's table that runs out of time. Without it, reported points decide. */
  placesSoFar?(state: T["state"]): number[];
  /** A move as a few characters without a colon, for buttons and the stored log. */
  formatMove(move: T["move"]): string;
  /** Reads untrusted text; null when it is no move of this game. */
  parseMove(text: string): T["move"] | null;
}

export const LEVELS = ["easy", "normal", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** All that a computer player is told: what a person in its seat would know. */
export interface Question<T extends GameTypes> {
  view: T["seatView"];
  /** The latest public events, oldest first. */
  history: T["event"][];
  level: Level;
  /** For its own chance; unrelated to the game's seed. */
  seed: Seed;
}

/** The input of a job in a worker thread, with the share of its usual thinking that it may spend: 0 to 1. */
export type WithEffort<Input> = Input & { effort: number };

/** Places by score, the highest first. Equal scores share a place. */
export const placesBy = (scores: readonly number[]): number[] =>
  scores.map((score) => 1 + scores.filter((other) => other > score).length);

export const winnersAt = (places: readonly number[]): Seat[] =>
  places.flatMap((place, seat) => (place === 1 ? seat : []));
