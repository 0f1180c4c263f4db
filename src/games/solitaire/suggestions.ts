import type { Choice } from "../../kit/screens.ts";
import { fold, type Language } from "../../kit/texts.ts";
import { type Card, cardName, NO_CARD } from "./cards.ts";
import { movedCard, type Transfer } from "./rules/building.ts";
import { isFoundation, type Layout, pileAt, STOCK, topOf, WASTE } from "./rules/layout.ts";
import { choicesIn } from "./screens/choices.ts";
import { Phrases } from "./screens/phrases.ts";
import { readMove, readName, type TypedMove } from "./typed.ts";

/** A suggestion, and the pile and card that it stands for. */
interface Offer extends Choice {
  pile: number;
  card: Card;
}

const TALON = ["stock", "waste"];

function pileOffer(pile: number, about: string): Offer {
  return { pile, card: NO_CARD, value: String(pile + 1), name: `${pile + 1} · ${about}` };
}

function cardOffer(pile: number, card: Card, say: Phrases): Offer {
  return {
    pile,
    card,
    value: cardName(card),
    name: `${cardName(card)} · ${say.t("table-pile", { number: pile + 1 })}`,
  };
}

function targetOffer(layout: Layout, { to }: Transfer, say: Phrases): Offer {
  const card = topOf(layout, to);
  if (card !== NO_CARD && !isFoundation(to)) return cardOffer(to, card, say);
  return { ...pileOffer(to, say.target(to, card, cardName)), card };
}

function fitsTyped({ pile, card, name }: Offer, typed: string, language: Language): boolean {
  const named = readName(typed, language);
  if (named && "card" in named && named.card === card) return true;
  if (named && "pile" in named && named.pile === pile) return true;
  if (named && "place" in named && named.place === TALON[pile]) return true;
  return name.split("·").some((part) => fold(part).startsWith(fold(typed))) && !/[♣♠♦♥]/.test(typed);
}

/** The ends of the legal moves that fit what has been typed so far, the most useful first. */
export function suggestMove(layout: Layout, language: Language, typed: TypedMove, focused: "from" | "to"): Choice[] {
  const say = new Phrases(language);
  const { t } = say;
  const pairs = choicesIn(layout).map(({ move }) => ({
    from: cardOffer(move.from, movedCard(layout, move), say),
    to: targetOffer(layout, move, say),
  }));
  if (pileAt(layout, STOCK) !== "")
    pairs.push({ from: pileOffer(STOCK, t("panel-turn")), to: pileOffer(WASTE, t("table-waste")) });
  else if (pileAt(layout, WASTE) !== "")
    pairs.push({ from: pileOffer(WASTE, t("panel-recycle", { cost: 0 })), to: pileOffer(STOCK, t("table-stock")) });
  const otherEnd = typed[focused === "from" ? "to" : "from"];
  const offers = pairs
    .map((pair) => pair[focused])
    .filter(({ value }) => otherEnd === "" || !("why" in readMove(layout, { ...typed, [focused]: value }, language)))
    .filter((offer) => fitsTyped(offer, typed[focused], language));
  return [...new Map(offers.map(({ name, value }) => [value, { name, value }])).values()];
}
