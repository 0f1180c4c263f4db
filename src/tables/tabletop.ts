import type { EmojiArt, Look } from "../discord/installation.ts";
import type { Button, Part } from "../discord/screen.ts";
import type { Level, Question } from "../games/computer.ts";
import type { Game, GameTypes, Seat } from "../games/game.ts";
import type { GameRecords } from "../games/records.ts";
import type { Language, Text } from "../texts/catalogue.ts";

export interface Scene<View> extends Look {
  view: View;
  /** Each seat's mark and name, safe to put in a message. */
  names: string[];
  /** Each seat's bare name, for a button, where there is no markdown. */
  labels: string[];
  /** A time on the game's own clock, which each client shows as "in 20 seconds". */
  when(time: number): string;
}

export interface BoardScene<T extends GameTypes> extends Scene<T["publicView"]> {
  /** False when the position is only being shown, and should have no controls. */
  playable: boolean;
  /** A control on the public table that makes this seat's move. */
  moveId(move: T["move"], seat: Seat): string;
  /** A control that opens the panel of whoever presses it. */
  panelId: string;
}

export interface PanelScene<T extends GameTypes> extends Scene<T["seatView"]> {
  /** What the player has tapped on the way to a move, as given to `focusId`. It is untrusted. */
  focus: string | null;
  /** What one of the game's own handlers passed to `showPanel`. */
  aside: unknown;
  moveId(move: T["move"]): string;
  /** A control that redraws the panel with another focus, and changes nothing. */
  focusId(focus: string | null): string;
  /** A control for one of the game's own presses, whose details start with the step that it was drawn for. */
  actionId(action: string, ...details: (string | number)[]): string;
}

export interface GamePart extends Part {
  /** Among the components, where the latest turns are told. Without it they are not. */
  storyAt?: number;
  /** Up to three seldom used buttons, for the last row of a running game's panel. */
  footer?: Button[];
}

export interface RulesPage {
  title: string;
  part: Part;
}

export interface ComputerPlayer<T extends GameTypes> {
  think(question: Question<T>): T["move"];
  /** It thinks in the game's `worker.ts`, and here only with no effort, when the workers cannot take the job. */
  inWorker: boolean;
  /** When it moves, on the game's own clock; null for the usual pause. The same view gives the same time. */
  movesAt?(view: T["seatView"], level: Level): number | null;
  /** What a good move is and why, in plain words. With it, players can ask for hints. */
  explainMove?(move: T["move"], scene: Scene<T["seatView"]>): string;
}

/** All that the tables need of a game. Its screens get views, never the state. */
export interface Tabletop<T extends GameTypes = GameTypes> {
  /** Also the name of its command. */
  id: string;
  title: Text;
  /** One sentence for `/help` and the lobby. */
  pitch: Text;
  emoji: string;
  accent: number;
  emojis: readonly EmojiArt[];
  rules: Game<T>;
  records: GameRecords<T>;
  computer?: ComputerPlayer<T>;
  /** The label of the button that opens a player's panel. */
  panelLabel: Text;
  /** For a game that changes faster than Discord can follow: the least time between unasked edits of a message. */
  refreshEvery?: number;
  /** Everyone plays at once against the game's clock: nobody starts or has a turn, and there is at most one ping. */
  turnless?: boolean;
  /** The subcommand that opens a lobby, if it is not `new`. */
  lobbyCommand?: string;
  describeOptions(options: T["options"], language: Language): string;
  /** For the game that `/help` leads with: the idea in two sentences and a picture. */
  teaser?(look: Look): Part;
  rulesPages(look: Look): RulesPage[];
  /** The position as everyone sees it, with the result once there is one. */
  board(scene: BoardScene<T>): GamePart;
  /** The position as one player sees it, with the controls for their decision. */
  panel(scene: PanelScene<T>): GamePart;
  /** For replays: a position of a finished game with nothing hidden. `seats` has every seat's view. */
  reveal(scene: Scene<T["publicView"]>, seats: T["seatView"][]): Part;
  /** One line for each turn, of which only the last `turns` are shown. The first may have lost its earliest events. */
  narrate(events: T["event"][], scene: Scene<T["publicView"]>, turns: number): string[];
  explainRefusal(refusal: T["refusal"], scene: Scene<T["seatView"]>): string;
}

export class Tabletops {
  constructor(readonly all: readonly Tabletop[]) {}

  of({ game }: { game: string }): Tabletop {
    const tabletop = this.all.find(({ id }) => id === game);
    if (!tabletop) throw new Error(`No game is called ${game}`);
    return tabletop;
  }
}

/** The tables pass a game's data around without looking inside. */
export type Rules = Game<GameTypes>;

export const NO_SEAT: Seat = -1;
