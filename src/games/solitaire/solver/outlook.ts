import type { Card } from "../cards.ts";
import type { Board } from "./board.ts";
import { Room } from "./room.ts";

const UNKNOWN = 0;
const CLEARABLE = 1;
const BLOCKED = 2;

/**
 * Whether the columns could be cleared if the talon's cards could be used again and again. That depends on the
 * columns' depths alone, so each answer is worked out once.
 */
export class Outlook {
  private readonly room: Room;
  private readonly known: Uint8Array;

  /** It keeps the board for itself, and never frees a card of its talon. */
  constructor(private readonly board: Board) {
    this.room = new Room(board);
    this.known = new Uint8Array(board.depthKeys);
  }

  mayClear({ depthKey, depths }: Board): boolean {
    if (this.known[depthKey] !== UNKNOWN) return this.known[depthKey] === CLEARABLE;
    const { board } = this;
    for (const [column, cards] of board.columns.entries()) {
      const wanted = depths[column] as number;
      const depth = board.depths[column] as number;
      for (let left = depth; left > wanted; left--) board.release(cards[left - 1] as Card);
      for (let left = depth; left < wanted; left++) board.restore(cards[left] as Card);
    }
    return this.clears();
  }

  private clears(): boolean {
    const { board, room, known } = this;
    if (known[board.depthKey] !== UNKNOWN) return known[board.depthKey] === CLEARABLE;
    let clears = board.depthKey === 0;
    for (let column = board.depths.length - 1; column >= 0 && !clears; column--) {
      if (board.depths[column] === 0) continue;
      const card = board.openCard(column);
      if (!board.isFootKing(card) && !room.allows(card, true)) continue;
      board.release(card);
      clears = this.clears();
      board.restore(card);
    }
    known[board.depthKey] = clears ? CLEARABLE : BLOCKED;
    return clears;
  }
}
