import type { Seat } from "../../../kit/rules.ts";
import { cardsIn, kindOf } from "../species.ts";
import type { Event, PlayerView } from "../types.ts";

/**
 * For each hidden card of a hand, newest first, a bit for every species that it cannot be. Laying or flocking takes
 * all of a species, so no card held since before then is of it.
 */
export function ruledOut(seat: Seat, player: PlayerView, history: readonly Event[]): number[] {
  const hidden = player.handSize - cardsIn(player.seenInHand);
  const cards: number[] = [];
  let shown = 0;
  for (let index = history.length - 1; index >= 0 && cards.length < hidden; index--) {
    const event = history[index] as Event;
    if (event.type === "newRound") break;
    if (!("seat" in event) || event.seat !== seat) continue;
    if (event.type === "newHand") break;
    if (event.type === "drew") for (let card = 0; card < event.count; card++) cards.push(shown);
    if ("birds" in event) shown |= 1 << kindOf(event.birds.species);
  }
  // Which cards have left the hand is unknown. Counting the newest as still there never rules out the truth.
  return Array.from({ length: hidden }, (_, card) => cards[card] ?? shown);
}
