/** Rank times 4 plus suit. Ranks run from 0 (ace) to 12 (king). */
export type Card = number;

/** The black suits come first, so that a suit's colour is its upper bit. */
export const SUITS = ["clubs", "spades", "diamonds", "hearts"] as const;
export const KING = 12;
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export const cardOf = (rank: number, suit: number): Card => rank * 4 + suit;
export const rankOf = (card: Card): number => card >> 2;
export const suitOf = (card: Card): number => card & 3;
export const isRed = (card: Card): boolean => (card & 2) !== 0;

/** The other card of the same rank and colour. */
export const twinOf = (card: Card): Card => card ^ 1;
/** One of the two cards that this one may lie on in a column. */
export const parentOf = (card: Card): Card => (card + 4) ^ 2;
/** One of the two cards that may lie on this one in a column. */
export const childOf = (card: Card): Card => (card - 4) ^ 2;

const RANK_NAMES = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

export const rankName = (card: Card): string => RANK_NAMES[rankOf(card)] as string;

export const cardName = (card: Card): string => rankName(card) + "♣♠♦♥".charAt(suitOf(card));

/** One letter for each card, the top one last. */
export type Pile = string;

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** Stands for a face-down card in a view. */
export const UNSEEN = "?";
export const NO_CARD: Card = -1;

const CARD_BY_CODE = Array.from({ length: 128 }, (_, code) => LETTERS.indexOf(String.fromCharCode(code)));

export const pileOf = (cards: readonly Card[]): Pile => cards.reduce((pile, card) => pile + LETTERS.charAt(card), "");

/** Counted from the bottom, or from the top if negative. `NO_CARD` if there is none, or it is unseen. */
export function cardAt(pile: Pile, index: number): Card {
  const at = index < 0 ? pile.length + index : index;
  return at >= 0 && at < pile.length ? (CARD_BY_CODE[pile.charCodeAt(at)] as Card) : NO_CARD;
}

export function cardsOf(pile: Pile): Card[] {
  const cards: Card[] = [];
  for (let index = 0; index < pile.length; index++) cards.push(cardAt(pile, index));
  return cards;
}
