import type { DuelKind, Reaction } from "../types.ts";
import { stepBack } from "./routes.ts";
import type { Draft, Duel, Duelist } from "./state.ts";

const PRIZES: Record<DuelKind, { winner: number; loser: number; tie: number }> = {
  quickDraw: { winner: 1, loser: -1, tie: 0 },
  tug: { winner: 1, loser: -1, tie: 0 },
  cards: { winner: 2, loser: 0, tie: 1 },
};

/** Longer than any heat, in milliseconds. */
const NEVER = 100_000;

/** What is shown, and what is compared. More merit wins. */
function performance({ kind, cards }: Duel, { reaction, pulls, card }: Duelist): { score: Reaction; merit: number } {
  if (kind === "quickDraw") return { score: reaction, merit: reaction === "early" ? -2 * NEVER : -(reaction ?? NEVER) };
  // Of two who pulled equally far, the one who got there first.
  if (kind === "tug") return { score: pulls.length, merit: pulls.length * NEVER - (pulls.at(-1) ?? 0) };
  const value = cards[card as number] as number;
  return { score: value, merit: value };
}

export function settleDuel(draft: Draft, duel: Duel): null {
  const { kind, sides } = duel;
  const [first, second] = [performance(duel, sides[0]), performance(duel, sides[1])];
  const winner = first.merit === second.merit ? null : sides[first.merit > second.merit ? 0 : 1].seat;
  const seats = sides.map(({ seat }) => seat);
  const coins = seats.map((seat) => {
    const outcome = winner === null ? "tie" : winner === seat ? "winner" : "loser";
    if (outcome === "winner") draft.credit(seat, "duelsWon");
    if (outcome === "loser") draft.place(seat, stepBack(draft.player(seat)));
    return draft.pay(seat, "coins", PRIZES[kind][outcome]);
  });
  draft.state.result = { type: "duelEnded", kind, seats, scores: [first.score, second.score], coins, winner };
  draft.events.push(draft.state.result);
  return null;
}
