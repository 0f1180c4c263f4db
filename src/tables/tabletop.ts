import type { EmojiArt, Look } from "../discord/installation.ts";
import type { Part } from "../discord/screen.ts";
import type { Think } from "../games/computer.ts";
import type { Game, GameTypes, Seat } from "../games/game.ts";
import type { Language, Localized } from "../language.ts";

export interface Scene<View> extends Look {
  view: View;
  /** Each seat's mark and name, safe to put in a message. */
  names: string[];
}

export interface PanelScene<T extends GameTypes> extends Scene<T["seatView"]> {
  /** What the player has tapped on the way to a move, as given to `focusId`. It is untrusted. */
  focus: string | null;
  moveId(move: T["move"]): string;
  /** A control that redraws the panel with another focus, and changes nothing. */
  focusId(focus: string | null): string;
}

export interface RulesPage {
  title: string;
  part: Part;
}

/** All that the tables need of a game. Its screens get views, never the state. */
export interface Tabletop<T extends GameTypes = GameTypes> {
  /** Also the name of its command. */
  id: string;
  title: Localized<string>;
  /** One sentence for `/help` and the lobby. */
  pitch: Localized<string>;
  emoji: string;
  accent: number;
  emojis: readonly EmojiArt[];
  rules: Game<T>;
  /** The label of the button that opens a player's panel. */
  panelLabel: Localized<string>;
  /** The same function as in its `worker.ts`; called with no effort when the workers cannot take the job. */
  think(question: Parameters<Think<T>>[0]): T["move"];
  describeOptions(options: T["options"], language: Language): string;
  rulesPages(look: Look): RulesPage[];
  /** The position as everyone sees it, with the result once there is one. */
  board(scene: Scene<T["publicView"]>): Part;
  /** The position as one player sees it, with the controls for their decision. */
  panel(scene: PanelScene<T>): Part;
  /** A position of a finished game with nothing hidden: `seats` has every seat's view. */
  reveal(scene: Scene<T["publicView"]>, seats: T["seatView"][]): Part;
  /** One line for each turn. The first may have lost its earliest events. */
  narrate(events: T["event"][], scene: Scene<T["publicView"]>): string[];
  explainRefusal(refusal: T["refusal"], scene: Scene<T["seatView"]>): string;
  /** What a good move is and why, in plain words. */
  explainMove(move: T["move"], scene: Scene<T["seatView"]>): string;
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
