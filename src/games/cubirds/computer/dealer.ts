import type { Chance, Seat } from "../../../kit/rules.ts";
import { positionShownBy } from "../rules/index.ts";
import { collectionOf, DISCARDS, fenceAt, handOf, type Position, seatsOf } from "../rules/position.ts";
import { CARDS, KINDS, type Kind } from "../species.ts";
import { type Event, FENCES, type SeatView } from "../types.ts";
import { ruledOut } from "./inference.ts";

/** An earlier guess may have used up all that a card can be, so the search for a fitting one has to end. */
const MOST_TRIES = 50;

/** Makes up whole positions that agree with what one seat sees and with the `history` of public events. */
export class Dealer {
  private readonly shown: Position;
  private readonly unseen: Kind[] = [];
  private readonly position: Position;
  private readonly hiddenCards: { seat: Seat; impossible: number }[];

  constructor(
    private readonly view: SeatView,
    history: readonly Event[],
    private readonly chance: Chance,
  ) {
    this.shown = positionShownBy(view);
    this.position = this.shown.clone();
    this.hiddenCards = view.players.flatMap((player, seat) =>
      seat === view.seat ? [] : ruledOut(seat, player, history).map((impossible) => ({ seat, impossible })),
    );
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
  deal(): Position {
    const { view, unseen, chance } = this;
    const position = this.position.copy(this.shown);
    chance.shuffle(unseen);
    let dealt = 0;
    for (const { seat, impossible } of this.hiddenCards) {
      for (let tries = 0; tries < MOST_TRIES && (impossible >> (unseen[dealt] as Kind)) & 1; tries++) {
        const other = dealt + chance.below(unseen.length - dealt);
        [unseen[dealt], unseen[other]] = [unseen[other] as Kind, unseen[dealt] as Kind];
      }
      position.add(handOf(seat), unseen[dealt++] as Kind, 1);
    }
    while (position.deckSize < view.deckSize) position.pushCard(unseen[dealt++] as Kind);
    while (dealt < unseen.length) position.add(DISCARDS, unseen[dealt++] as Kind, 1);
    position.seed = [0, 0, 0, 0].map(() => (chance.fraction() * 2 ** 32) | 1);
    return position;
  }
}
