import { catalogue, type Language, type Texts } from "../../../kit/texts.ts";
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

export const TEXTS = catalogue("solitaire");

/** The brackets tell the colour where nothing else does. */
export const cardText = (card: Card): string => (isRed(card) ? `[${cardName(card)}]` : `(${cardName(card)})`);

export const pileText = (pile: Pile): string => cardsOf(pile).map(cardText).join(" ");

/** Says things about cards and piles in one language. */
export class Phrases {
  readonly t: Texts<"solitaire">;

  constructor(language: Language) {
    this.t = TEXTS.in(language);
  }

  /** Where a card goes. `name` writes the card that it goes on. */
  target(to: number, onto: Card, name: (card: Card) => string): string {
    if (isFoundation(to)) return this.t("table-foundation");
    return onto === NO_CARD ? this.t("table-empty-column") : name(onto);
  }

  /** "7♠ → 8♦". */
  transfer(layout: Layout, move: Transfer, name: (card: Card) => string = cardName): string {
    return `${name(movedCard(layout, move))} → ${this.target(move.to, topOf(layout, move.to), name)}`;
  }

  options({ deal, daily }: Options, draw: number, assisted = false): string {
    const { t } = this;
    const standing = assisted ? t("table-assisted") : daily && (daily.ranked ? t("table-ranked") : t("table-practice"));
    const kind = daily
      ? [t("table-daily", { day: daily.day }), t("table-draw", { cards: draw })]
      : [t("table-draw", { cards: draw }), t(`table-deal-${deal}`)];
    return [...kind, standing].filter(Boolean).join(" · ");
  }

  /** The table in words. `number` writes a pile's number. */
  piles(layout: Layout, number: (pile: number) => string): string[] {
    const { t } = this;
    const top = (pile: number, count: number): string =>
      faceUpIn(layout, pile).slice(-count).map(cardText).join(" ") || t("table-empty");
    const size = (pile: number): string => t("table-cards", { count: pileAt(layout, pile).length });
    const column = (pile: number): string => {
      const faceDown = faceDownIn(layout, pile);
      return `${number(pile)} ${faceDown > 0 ? `${t("table-face-down", { count: faceDown })}, ` : ""}${top(pile, Infinity)}`;
    };
    const wasteSize = pileAt(layout, WASTE) === "" ? "" : `${size(WASTE)}, `;
    return [
      `${number(STOCK)} ${t("table-stock")}: ${size(STOCK)}`,
      `${number(WASTE)} ${t("table-waste")}: ${wasteSize}${top(WASTE, layout.draw)}`,
      `${t("table-foundations")}: ${FOUNDATIONS.map((pile) => `${number(pile)} ${top(pile, 1)}`).join(" · ")}`,
      `${t("table-columns")}:`,
      ...COLUMNS.map(column),
    ];
  }
}
