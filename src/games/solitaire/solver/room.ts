import { type Card, KING, parentOf, rankOf, suitOf } from "../cards.ts";
import { type SolverState, suitBit } from "./state.ts";

const SUIT_SETS = Array.from({ length: 16 }, (_, suits) => suits);
const blacks = (suits: number): number => (suits & 1) + ((suits >> 1) & 1);
const reds = (suits: number): number => blacks(suits >> 2);

/**
 * For the cards built at one rank, the cards of the next rank that are in the columns anyway, and those that could
 * join them: each least set of these that gives every built card something to lie on.
 */
const SUPPORTS = Array.from({ length: 16 ** 3 }, (_, index) => {
  const [built, present, spare] = [index >> 8, (index >> 4) & 15, index & 15];
  const lackingBlacks = Math.max(0, reds(built) - blacks(present));
  const lackingReds = Math.max(0, blacks(built) - reds(present));
  return SUIT_SETS.filter((set) => !(set & ~spare) && blacks(set) === lackingBlacks && reds(set) === lackingReds);
});

const supports = (built: number, present: number, spare: number): number[] =>
  SUPPORTS[(built << 8) | (present << 4) | spare] as number[];

/**
 * Asks whether the free cards can be arranged so that one more card can be freed. It goes up the ranks, counting
 * cards against those they could lie on. A suit is `stopped` once its foundation can go no higher, and its free cards
 * from there on are `built` in the columns. Whether play can get to that arrangement is not asked, so a no is certain
 * and a yes is nearly so.
 */
export class RoomCheck {
  private rank = 0;
  /** The suit of the card to free, as a bit, if it goes to its foundation. */
  private raised = 0;
  /** The same, if it goes to a column. */
  private placed = 0;
  /** 15 if the talon's cards may be used at will, else 0. */
  private borrowing = 0;
  private needs: number[] = [];
  /** For each rank, the suits whose talon card could let a higher card go to its foundation. */
  private readonly worthRaising = new Uint8Array(KING + 1);

  constructor(private readonly state: SolverState) {}

  /** With `borrowing`, the talon's cards help wherever they can, and stay in the talon. */
  allows(card: Card, borrowing: boolean): boolean {
    this.borrowing = borrowing ? 15 : 0;
    return (this.aimAtFoundation(card) && this.fits(0, 0, 0)) || (this.aimAtColumn(card) && this.fits(0, 0, 0));
  }

  /** Each least set of talon cards with whose help the card can be freed. */
  talonNeeds(card: Card): number[] {
    if (this.allows(card, false)) return [0];
    if (!this.allows(card, true)) return [];
    this.needs = [];
    if (this.aimAtFoundation(card)) this.gatherNeeds();
    if (this.aimAtColumn(card)) this.gatherNeeds();
    return this.needs;
  }

  private usable(rank: number): number {
    return (this.state.free[rank] as number) | ((this.state.stocked[rank] as number) & this.borrowing);
  }

  private aimAtFoundation(card: Card): boolean {
    this.rank = rankOf(card);
    this.raised = suitBit(card);
    this.placed = 0;
    for (let rank = this.rank - 1; rank >= 0; rank--) if (!(this.usable(rank) & this.raised)) return false;
    return true;
  }

  private aimAtColumn(card: Card): boolean {
    const rank = rankOf(card);
    this.rank = rank;
    this.raised = 0;
    this.placed = suitBit(card);
    if (rank === KING) return this.state.vacant > 0;
    return (
      ((this.usable(rank + 1) | (this.state.open[rank + 1] as number)) & (3 << (suitOf(parentOf(card)) & 2))) !== 0
    );
  }

  private fits(from: number, stoppedBelow: number, builtBelow: number): boolean {
    const { free, open, vacant } = this.state;
    let stopped = stoppedBelow;
    let built = builtBelow;
    for (let rank = from; rank <= KING; rank++) {
      const raised = rank === this.rank ? this.raised : 0;
      if (stopped & raised) return false;
      const usable = this.usable(rank);
      stopped |= usable ^ 15;
      const stuck = (free[rank] as number) & stopped;
      const choices = supports(built, (stuck | (open[rank] as number)) & ~raised, usable ^ stuck);
      if (choices.length === 0) return false;
      built = stuck | (rank === this.rank ? this.placed : 0);
      for (let other = 1; other < choices.length; other++) {
        const added = choices[other] as number;
        if (this.fits(rank + 1, stopped | added, built | added)) return true;
      }
      stopped |= choices[0] as number;
      built |= choices[0] as number;
    }
    return blacks(built) + reds(built) <= vacant;
  }

  private gatherNeeds(): void {
    let wanted = 0;
    for (let rank = KING; rank >= 0; rank--) {
      wanted = (wanted & this.usable(rank)) | (this.state.free[rank] as number);
      this.worthRaising[rank] = wanted;
      if (rank === this.rank) wanted |= this.raised;
    }
    this.gather(0, 0, 0, 0);
  }

  /** Like `fits`, but it follows every choice and notes the talon cards that were `taken` for it. */
  private gather(rank: number, stoppedBelow: number, builtBelow: number, taken: number): void {
    const { free, open, stocked, vacant } = this.state;
    for (const need of this.needs) if ((need & ~taken) === 0) return;
    if (rank > KING) {
      if (blacks(builtBelow) + reds(builtBelow) > vacant) return;
      this.needs = [...this.needs.filter((need) => (taken & ~need) !== 0), taken];
      return;
    }
    const raised = rank === this.rank ? this.raised : 0;
    if (stoppedBelow & raised) return;
    const usable = this.usable(rank);
    const inTalon = stocked[rank] as number;
    const stopped = stoppedBelow | (usable ^ 15);
    const stuck = (free[rank] as number) & stopped;
    for (const added of supports(builtBelow, (stuck | (open[rank] as number)) & ~raised, usable ^ stuck)) {
      const built = stuck | added | (rank === this.rank ? this.placed : 0);
      const optional = inTalon & ~(stopped | added) & (this.worthRaising[rank] as number);
      for (let home = 0; home <= optional; home++) {
        if (home & ~optional) continue;
        const used = this.talonMask(rank, (added & inTalon) | home);
        this.gather(rank + 1, stopped | added | (inTalon & ~home), built, taken | used);
      }
    }
  }

  private talonMask(rank: number, suits: number): number {
    let mask = 0;
    for (let suit = 0; suits >> suit; suit++)
      if ((suits >> suit) & 1) mask |= this.state.talonBits[rank * 4 + suit] as number;
    return mask;
  }
}
