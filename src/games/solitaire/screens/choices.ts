import { cardAt, NO_CARD, rankOf, suitOf } from "../cards.ts";
import { countOf, legalTransfers, movedCard, type Transfer } from "../rules/building.ts";
import { faceDownIn, heightsOf, isColumn, isFoundation, type Layout, pileAt, topOf, WASTE } from "../rules/layout.ts";

export interface RatedMove {
  move: Transfer;
  /** A move that only shuffles cards about is "idle", and the same move to another empty pile is a "repeat". */
  worth: "useful" | "idle" | "repeat";
}

const USEFUL = 10;

/** How much a move seems to gain, judging by the face-up cards alone. */
function merit(layout: Layout, move: Transfer): number {
  const { from, to } = move;
  const left = pileAt(layout, from).length - countOf(layout, move);
  const faceDown = faceDownIn(layout, from);
  if (isColumn(from) && left > 0 && left === faceDown) return 60 + faceDown + (isFoundation(to) ? 10 : 0);
  if (isFoundation(to)) return 50;
  if (from === WASTE) return 30;
  if (isFoundation(from)) return 1;
  if (left === 0) return topOf(layout, to) === NO_CARD ? 0 : 20;
  const uncovered = cardAt(pileAt(layout, from), left - 1);
  return heightsOf(layout)[suitOf(uncovered)] === rankOf(uncovered) ? 40 : 2;
}

/** Every legal transfer, the most useful first. */
export function choicesIn(layout: Layout): RatedMove[] {
  const seen = new Set<string>();
  const ranked = legalTransfers(layout).map((move) => ({ move, merit: merit(layout, move) }));
  return ranked
    .sort((a, b) => b.merit - a.merit)
    .map(({ move, merit }) => {
      const meaning = `${movedCard(layout, move)} ${topOf(layout, move.to)}`;
      const worth = seen.has(meaning) ? "repeat" : merit >= USEFUL ? "useful" : "idle";
      seen.add(meaning);
      return { move, worth };
    });
}
