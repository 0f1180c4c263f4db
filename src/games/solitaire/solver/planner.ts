import { type Card, NO_CARD, rankOf, suitOf } from "../cards.ts";
import type { Draw } from "../rules/layout.ts";
import type { SearchBudget } from "./budget.ts";
import type { ClearingCheck } from "./clearing.ts";
import { DeadEnds } from "./dead-ends.ts";
import { RoomCheck } from "./room.ts";
import { highestBit, lowestBit, type SolverState } from "./state.ts";

/** After this many positions in vain below one, it is worth asking whether drawing one card could win it. */
const DOUBT_AFTER = 60;

interface Candidate {
  card: Card;
  /** The talon cards that are freed first. */
  helpers: number;
  merit: number;
}

/**
 * Looks for an order in which to free the cards, as far as `RoomCheck` can tell. Every real win has such an order, so
 * finding none proves a loss. What it learns of dead ends outlasts a restart.
 */
export class Planner {
  private readonly room: RoomCheck;
  private readonly deadEnds = new DeadEnds();
  /** Drawing one card wins whatever drawing three does, and its dead ends are far cheaper to prove. */
  private readonly easier: Planner | null;
  /** How many positions the search is below its start, and down to which of them `easier` is known to win. */
  private depth = 0;
  private hopefulTo = -1;
  private found: Card[] = [];

  constructor(
    private readonly state: SolverState,
    private readonly draw: Draw,
    private readonly clearing: ClearingCheck,
    private readonly budget: SearchBudget,
  ) {
    this.room = new RoomCheck(state);
    this.easier = draw === 3 ? new Planner(state, 1, clearing, budget) : null;
  }

  /** Null if there is no plan, or the budget has run out. `reach` is the talon cards that may be freed next. */
  plan(reach: number): Card[] | null {
    this.found = [];
    this.hopefulTo = -1;
    return this.search(reach) ? this.found.reverse() : null;
  }

  private search(reach: number): boolean {
    const { state, budget } = this;
    if (state.isCleared(this.draw)) return true;
    const tried = this.deadEnds.tried(state.depthKey, state.stock);
    if (tried >= 0 && (reach & ~tried) === 0) return false;
    if (!budget.spend() || !this.clearing.mayClear(state)) return false;
    const untried = tried < 0 ? reach : reach & ~tried;
    const safe = this.safeCard(reach);
    const options = safe === NO_CARD ? this.options(untried) : [{ card: safe, helpers: 0, merit: 0 }];
    const doubtAt = budget.positions + DOUBT_AFTER;
    let hopeless = false;
    for (const option of options) {
      hopeless = budget.positions >= doubtAt && this.isHopeless();
      if (hopeless) break;
      if (this.follow(option, untried)) return true;
      if (budget.spent) return false;
    }
    this.deadEnds.add(state.depthKey, state.stock, hopeless ? state.stock : reach);
    return false;
  }

  private isHopeless(): boolean {
    if (!this.easier || this.depth <= this.hopefulTo) return false;
    if (!this.easier.plan(this.state.stock)) return !this.budget.spent;
    this.hopefulTo = this.depth;
    return false;
  }

  private follow({ card, helpers }: Candidate, reach: number): boolean {
    const { state } = this;
    const bit = state.talonBits[card] as number;
    for (let rest = helpers; rest !== 0; rest &= rest - 1) state.release(state.talon[lowestBit(rest)] as Card);
    state.release(card);
    this.depth++;
    const won = this.search(bit ? state.reach(this.draw, bit - 1) : reach & state.stock);
    this.hopefulTo = Math.min(this.hopefulTo, --this.depth);
    state.restore(card);
    if (won) this.found.push(card);
    for (let rest = helpers; rest !== 0; rest &= rest - 1) {
      const helper = state.talon[lowestBit(rest)] as Card;
      state.restore(helper);
      if (won) this.found.push(helper);
    }
    return won;
  }

  private options(reach: number): Candidate[] {
    const { state, room, budget } = this;
    const options: Candidate[] = [];
    for (let column = 0; column < state.depths.length; column++) {
      const depth = state.depths[column] as number;
      if (depth === 0) continue;
      const card = state.openCard(column);
      if (this.draw === 3) {
        if (room.allows(card, false)) options.push({ card, helpers: 0, merit: 10 + depth + budget.noise() });
        continue;
      }
      for (const helpers of room.talonNeeds(card)) {
        options.push({ card, helpers, merit: depth - 4 * bitCount(helpers) + budget.noise() });
      }
    }
    for (let rest = this.draw === 3 ? reach : 0; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      const card = state.talon[index] as Card;
      if (room.allows(card, false)) options.push({ card, helpers: 0, merit: index / 4 + budget.noise() });
    }
    return options.sort((a, b) => b.merit - a.merit);
  }

  /** A card whose freeing can do no harm, so that nothing else need be tried. */
  private safeCard(reach: number): Card {
    const { state } = this;
    for (let column = 0; column < state.depths.length; column++) {
      if (state.depths[column] === 0) continue;
      const card = state.openCard(column);
      if (state.isFootKing(card) || this.isSafe(card)) return card;
    }
    // Drawing three, only the last card can go without shifting the others, and only if no turn is lost by it.
    const harmless = this.draw === 1 ? reach : reach & ~state.reach(3, 0) ? 0 : highestBit(state.stock);
    for (let rest = harmless; rest !== 0; rest &= rest - 1) {
      const card = state.talon[lowestBit(rest)] as Card;
      if (this.isSafe(card)) return card;
    }
    return NO_CARD;
  }

  /** It can go to its foundation, and so can whatever might have been built on it. */
  private isSafe(card: Card): boolean {
    const { free } = this.state;
    const rank = rankOf(card);
    const own = 1 << suitOf(card);
    if (rank === 0) return true;
    if (!((free[rank - 1] as number) & own)) return false;
    const ownAndOpposite = own | (own < 4 ? 12 : 3);
    if (rank > 1 && ((free[rank - 2] as number) & ownAndOpposite) !== ownAndOpposite) return false;
    for (let lower = rank - 3; lower >= 0; lower--) if (free[lower] !== 15) return false;
    return true;
  }
}

function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}
