import { cardOf, type Pile, pileOf, SUITS } from "../../src/games/solitaire/cards.ts";
import type { Draw } from "../../src/games/solitaire/rules/layout.ts";

export interface ListedDeal {
  deck: Pile;
  draw: Draw;
  /** The file's own verdict, if it has one. */
  answer: string | undefined;
}

const SUIT_DIGITS = ["clubs", "diamonds", "hearts", "spades"] as const;

function deckOf(digits: string): Pile {
  if (!/^((0[1-9]|1[0-3])[1-4]){52}$/.test(digits)) {
    throw new Error("a deal is 52 cards of three digits: a rank from 01 to 13, then a suit from 1 to 4");
  }
  const cards = (digits.match(/.../g) ?? []).map((card) =>
    cardOf(Number(card.slice(0, 2)) - 1, SUITS.indexOf(SUIT_DIGITS[Number(card[2]) - 1] ?? "clubs")),
  );
  if (new Set(cards).size < cards.length) throw new Error("the deal holds a card twice");
  return pileOf(cards);
}

/** Reads the columns `deal`, `draw` and, if it is there, `answer`. Without a header they come in that order. */
export function readDeals(text: string): ListedDeal[] {
  const rows = text
    .split("\n")
    .map((line, index) => ({
      number: index + 1,
      cells: line
        .trim()
        .toLowerCase()
        .split(/ *\t *| +/),
    }))
    .filter(({ cells }) => cells[0] !== "");
  const header = rows[0]?.cells.includes("deal") ? rows.shift()?.cells : undefined;
  return rows.map(({ number, cells }) => {
    const cell = (name: string): string | undefined => cells[(header ?? ["deal", "draw", "answer"]).indexOf(name)];
    try {
      const draw = Number(cell("draw"));
      const deck = deckOf(cell("deal") ?? "");
      if (draw !== 1 && draw !== 3) throw new Error("the draw is 1 or 3");
      return { deck, draw, answer: cell("answer") };
    } catch (error) {
      throw new Error(`Line ${number}: ${(error as Error).message}.`);
    }
  });
}
