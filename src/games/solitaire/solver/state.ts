import { type Card, cardsOf, KING, rankOf, suitOf } from "../cards.ts";
import { COLUMNS, type Draw, faceDownIn, type Layout, pileAt, reversed, STOCK, WASTE } from "../rules/layout.ts";

const RANKS = 13;

export const suitBit = (card: Card): number => 1 << suitOf(card);

/** The index of the lowest bit that is set. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

function flip(suitsByRank: Uint8Array, card: Card): void {
  suitsByRank[rankOf(card)] = (suitsByRank[rankOf(card)] as number) ^ suitBit(card);
}

/**
 * A game as the solver sees it: which cards have been freed from where they were dealt. Freeing is the only thing
 * that cannot be taken back. Which of two twins a card lies on never matters, as it can always change over.
 */
export class SolverState {
  /** For each column, the cards still where they were dealt. Only the last of them is face up. */
  readonly columns: Card[][];
  /** The waste and then the stock, in the order of turning. Sets of them are bit masks. */
  readonly talon: Card[];
  /** How many of each column's cards are left. */
  readonly depths: Uint8Array;
  /** All the depths as one number, below `depthKeys`. */
  depthKey: number;
  readonly depthKeys: number;
  /** The talon's cards that are left. */
  stock: number;
  /** The columns in which no dealt card is left. */
  vacant: number;
  /** For each rank, the suits that are free: on a foundation, or built on a column. */
  readonly free = new Uint8Array(RANKS).fill(15);
  /** For each rank, the suits that lie face up where they were dealt. */
  readonly open = new Uint8Array(RANKS);
  /** For each rank, the suits that are left in the talon. */
  readonly stocked = new Uint8Array(RANKS);
  /** For each card that was in the talon, its bit. */
  readonly talonBits = new Int32Array(52);
  private readonly columnOf = new Int8Array(52);
  private readonly strides: number[] = [];

  constructor(layout: Layout) {
    this.columns = COLUMNS.map((pile) => {
      const dealt = cardsOf(pileAt(layout, pile).slice(0, faceDownIn(layout, pile) + 1));
      return dealt.length === 1 && rankOf(dealt[0] as Card) === KING ? [] : dealt;
    });
    this.talon = cardsOf(pileAt(layout, WASTE) + reversed(pileAt(layout, STOCK)));
    this.depths = Uint8Array.from(this.columns, (cards) => cards.length);
    this.vacant = this.columns.filter((cards) => cards.length === 0).length;
    this.stock = 2 ** this.talon.length - 1;
    let keys = 1;
    for (const [column, cards] of this.columns.entries()) {
      this.strides.push(keys);
      keys *= cards.length + 1;
      for (const card of cards) {
        flip(this.free, card);
        this.columnOf[card] = column;
      }
      if (cards.length > 0) flip(this.open, cards.at(-1) as Card);
    }
    this.depthKeys = keys;
    this.depthKey = keys - 1;
    for (const [index, card] of this.talon.entries()) {
      flip(this.free, card);
      flip(this.stocked, card);
      this.talonBits[card] = 1 << index;
    }
  }

  /** With the columns cleared, drawing one card at a time always wins. */
  isCleared(draw: Draw): boolean {
    return this.depthKey === 0 && (draw === 1 || this.stock === 0);
  }

  /** The face-up dealt card of a column that has one. */
  openCard(column: number): Card {
    return (this.columns[column] as Card[])[(this.depths[column] as number) - 1] as Card;
  }

  /** A king that was dealt at the foot of a column is as good as free where it lies. */
  isFootKing(card: Card): boolean {
    return rankOf(card) === KING && this.columns[this.columnOf[card] as number]?.[0] === card;
  }

  release(card: Card): void {
    const bit = this.talonBits[card] as number;
    flip(this.free, card);
    flip(bit ? this.stocked : this.open, card);
    this.stock ^= bit;
    if (bit) return;
    const column = this.columnOf[card] as number;
    const depth = (this.depths[column] as number) - 1;
    this.depths[column] = depth;
    this.depthKey -= this.strides[column] as number;
    if (depth === 0) this.vacant++;
    else flip(this.open, this.openCard(column));
  }

  /** Undoes `release`. */
  restore(card: Card): void {
    const bit = this.talonBits[card] as number;
    flip(this.free, card);
    flip(bit ? this.stocked : this.open, card);
    this.stock ^= bit;
    if (bit) return;
    const column = this.columnOf[card] as number;
    const depth = this.depths[column] as number;
    if (depth === 0) this.vacant--;
    else flip(this.open, this.openCard(column));
    this.depths[column] = depth + 1;
    this.depthKey += this.strides[column] as number;
  }

  /** The talon's cards that turning can bring to the top, when the waste holds those of the mask `turned`. */
  reach(draw: Draw, turned: number): number {
    const { stock } = this;
    if (draw === 1 || stock === 0) return stock;
    const waste = stock & turned;
    return highestBit(stock) | highestBit(waste) | everyThird(stock) | everyThird(stock ^ waste);
  }
}

export const highestBit = (mask: number): number => (mask === 0 ? 0 : 1 << (31 - Math.clz32(mask)));

function everyThird(mask: number): number {
  let thirds = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    rest &= rest - 1;
    rest &= rest - 1;
    thirds |= rest & -rest;
  }
  return thirds;
}
