import type { Chance } from "../../chance.ts";
import { type Board, collectionOf, DISCARDS, fenceAt, handOf } from "../rules/board.ts";
import { CARDS, KINDS, type Kind } from "../rules/cards.ts";
import { seatsOf } from "../rules/victory.ts";
import { boardShownBy } from "../rules/views.ts";
import { FENCES, type SeatView } from "../types.ts";

/** Makes up whole positions that agree with what one seat sees. */
export class Dealer {
  private readonly shown: Board;
  private readonly unseen: Kind[] = [];
  private readonly board: Board;

  constructor(
    private readonly view: SeatView,
    private readonly chance: Chance,
  ) {
    this.shown = boardShownBy(view);
    this.board = this.shown.clone();
    const piles = [
      DISCARDS,
      ...seatsOf(this.shown).flatMap((seat) => [handOf(seat), collectionOf(seat)]),
      ...[...Array(FENCES).keys()].map(fenceAt),
    ];
    for (let kind = 0; kind < KINDS; kind++) {
      const seen = piles.reduce((sum, pile) => sum + this.shown.count(pile, kind), 0);
      for (let left = (CARDS[kind] as number) - seen; left > 0; left--) this.unseen.push(kind);
    }
  }

  /** A new guess at the hidden cards. The next call overwrites it. */
  deal(): Board {
    const { view, unseen, chance } = this;
    const board = this.board.copy(this.shown);
    chance.shuffle(unseen);
    let dealt = 0;
    view.players.forEach(({ handSize }, seat) => {
      for (let held = board.size(handOf(seat)); held < handSize; held++) {
        board.add(handOf(seat), unseen[dealt++] as Kind, 1);
      }
    });
    while (board.deckSize < view.deckSize) board.pushCard(unseen[dealt++] as Kind);
    while (dealt < unseen.length) board.add(DISCARDS, unseen[dealt++] as Kind, 1);
    board.seed = [0, 0, 0, 0].map(() => (chance.fraction() * 2 ** 32) | 1);
    return board;
  }
}
