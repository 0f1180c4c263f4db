import type { Language } from "../../../texts/catalogue.ts";
import { type Card, cardName, cardsOf, isRed, NO_CARD, type Pile } from "../cards.ts";
import { movedCard, type Transfer } from "../rules/building.ts";
import {
  COLUMNS,
  FOUNDATIONS,
  faceDownIn,
  faceUpIn,
  isFoundation,
  type Layout,
  pileAt,
  STOCK,
  topOf,
  WASTE,
} from "../rules/layout.ts";
import type { Options } from "../rules/state.ts";
import type { SolitaireTexts } from "../texts/en.ts";
import { TEXTS } from "../texts/index.ts";

/** The brackets tell the colour where nothing else does. */
export const cardText = (card: Card): string => (isRed(card) ? `[${cardName(card)}]` : `(${cardName(card)})`);

export const pileText = (pile: Pile): string => cardsOf(pile).map(cardText).join(" ");

/** Says things about cards and piles in one language. */
export class Phrases {
  readonly texts: SolitaireTexts;

  constructor(language: Language) {
    this.texts = TEXTS[language];
  }

  /** Where a card goes. `name` writes the card that it goes on. */
  target(to: number, onto: Card, name: (card: Card) => string): string {
    if (isFoundation(to)) return this.texts.table.foundation;
    return onto === NO_CARD ? this.texts.table.emptyColumn : name(onto);
  }

  /** "7♠ → 8♦". */
  transfer(layout: Layout, move: Transfer, name: (card: Card) => string = cardName): string {
    return `${name(movedCard(layout, move))} → ${this.target(move.to, topOf(layout, move.to), name)}`;
  }

  options({ deal, daily }: Options, draw: number, assisted = false): string {
    const { table } = this.texts;
    const standing = assisted ? table.assisted : daily && (daily.ranked ? table.ranked : table.practice);
    const kind = daily ? [table.daily(daily.day), table.draw(draw)] : [table.draw(draw), table.deals[deal]];
    return [...kind, standing].filter(Boolean).join(" · ");
  }

  /** The table in words. `number` writes a pile's number. */
  piles(layout: Layout, number: (pile: number) => string): string[] {
    const { table } = this.texts;
    const top = (pile: number, count: number): string =>
      faceUpIn(layout, pile).slice(-count).map(cardText).join(" ") || table.empty;
    const size = (pile: number): string => table.cards(pileAt(layout, pile).length);
    const column = (pile: number): string => {
      const faceDown = faceDownIn(layout, pile);
      return `${number(pile)} ${faceDown > 0 ? `${table.faceDown(faceDown)}, ` : ""}${top(pile, Infinity)}`;
    };
    const wasteSize = pileAt(layout, WASTE) === "" ? "" : `${size(WASTE)}, `;
    return [
      `${number(STOCK)} ${table.stock}: ${size(STOCK)}`,
      `${number(WASTE)} ${table.waste}: ${wasteSize}${top(WASTE, layout.draw)}`,
      `${table.foundations}: ${FOUNDATIONS.map((pile) => `${number(pile)} ${top(pile, 1)}`).join(" · ")}`,
      `${table.columns}:`,
      ...COLUMNS.map(column),
    ];
  }
}
