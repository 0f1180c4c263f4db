import type { Obstacle } from "../../discord/permissions.ts";
import type { Seed } from "../../games/chance.ts";
import type { Level } from "../../games/computer.ts";
import type { Seat } from "../../games/game.ts";
import type { Tally } from "../../players/model/tally.ts";
import type { Language } from "../../texts/catalogue.ts";
import type { Rules } from "../tabletop.ts";

export const PACES = ["live", "relaxed", "none"] as const;
export type Pace = (typeof PACES)[number];

export interface Player {
  /** A Discord user's id, or `computer1` and so on. */
  id: string;
  name: string;
  /** Null for a person. */
  level: Level | null;
  moves: number;
  /** How many of a person's moves the computer made for them. */
  coveredMoves?: number;
  /** Deadlines missed in a row. */
  missed: number;
  /** The computer plays one turn for a `covered` person, and every turn for one who is `away` or has `left`. */
  presence: "here" | "covered" | "away" | "left";
}

export interface Setup {
  /** The game's own. */
  options: unknown;
  pace: Pace;
  hints: boolean;
  /** The id of the player who starts; chance decides if they have no seat. */
  first: string | null;
}

export interface Position {
  state: unknown;
  /** The latest events, oldest first. */
  events: unknown[];
}

export interface Play {
  seed: Seed;
  /** What everyone may know of. */
  open: Position;
  /** The true position, while it is ahead of `open` because one seat decides in secret. */
  secret: Position | null;
  /** The length of the log: every move and tick. */
  logged: number;
  /** The lines of the log that are not yet in a page of their own. */
  logTail: string[];
  startedAt: number;
  movedAt: number;
  /** The time spent on the game, without its long breaks. */
  played: number;
  turnStartedAt: number;
  /** Whether a move has been made in the current turn. */
  midTurn: boolean;
  /** How pressing the current turn has become. */
  urgency: "fresh" | "slow" | "closing";
}

export type Ending = "finished" | "cancelled" | "agreed" | "admin" | "deserted" | "idle" | "channelGone";

export interface TableRef {
  scope: string;
  id: string;
}

/** A lobby, a running game or a finished one. Its times are on the `Uptime` clock. */
export interface Table extends TableRef {
  game: string;
  /** One person's private game. It takes no channel, and has no public message. */
  solo: boolean;
  /** For a solo game, where it was started. */
  channel: string;
  /** The server's, for public messages. */
  language: Language;
  creator: string;
  /** The creator, until they leave. */
  host: string;
  players: Player[];
  setup: Setup;
  /** Null in the lobby. */
  play: Play | null;
  ending: Ending | null;
  /** Set once the records have counted it, which follows every ending. */
  tally?: Tally;
  /** The players who have asked to end the game. */
  votes: string[];
  obstacles: Obstacle[];
  /** When a person last acted, or the table ended. */
  activeAt: number;
  /** The latest commands that changed it, in case Discord delivers one twice. */
  handled: string[];
  /** Grows with every change. */
  version: number;
  /** The slot of `Alarms` that holds it. */
  alarm: number;
  /** It has not changed for a while, and waits in that slot for its next task. */
  parked: boolean;
}

export type Playing = Table & { play: Play };

export type Refusal =
  | {
      refused:
        | "over"
        | "notStarted"
        | "started"
        | "full"
        | "tooFew"
        | "seated"
        | "notSeated"
        | "left"
        | "hostOnly"
        | "stale"
        | "staleTable"
        | "repeated"
        | "voted"
        | "unknownMove"
        | "noHints"
        | "nothingToDecide";
    }
  | { refused: "rule"; rule: unknown };

/** What became of a request: the table after it, or why nothing changed. */
export type Decided = Table | Refusal;

export const isRefusal = (decided: Decided): decided is Refusal => "refused" in decided;

export const isPlaying = (table: Table): table is Playing => table.play !== null && table.ending === null;

/** Why there is no game to act in. */
export const notPlaying = (table: Table): Refusal => ({ refused: table.ending ? "over" : "notStarted" });

export const seatOf = (table: Table, id: string): Seat => table.players.findIndex((player) => player.id === id);

export const isPerson = (player: Player): boolean => player.level === null;

/** A person who is deciding for themselves just now. */
export const isHere = (player: Player): boolean => isPerson(player) && player.presence === "here";

/** A person who still takes part, even if the computer is covering one turn. */
export const isPresent = (player: Player): boolean => isHere(player) || player.presence === "covered";

/** The level at which the computer plays a seat. For a person's: good enough not to spoil it, and no reason to stay away. */
export const levelOf = (player: Player | undefined): Level => player?.level ?? "normal";

export const isPaused = (table: Table): boolean => !table.players.some(isPresent);

export const truePosition = (play: Play): Position => play.secret ?? play.open;

/** The seats that hold the game up: it waits for them, and its own clock does not limit them. */
export const pacedSeats = (rules: Rules, { state }: Position): Seat[] =>
  rules.waitingFor(state).filter((seat) => !rules.clock?.hurries?.(state, seat));

export function withPlayer<T extends Table>(table: T, seat: Seat, change: Partial<Player>): T {
  return {
    ...table,
    players: table.players.map((player, index) => (index === seat ? { ...player, ...change } : player)),
  };
}

export const withPlay = (table: Playing, change: Partial<Play>): Playing => ({
  ...table,
  play: { ...table.play, ...change },
});
