const FIRST_SLOTS = 1 << 10;
/** 64 MB. When they are taken, no more dead ends are noted. */
const MOST_SLOTS = 1 << 23;
const TALON = 0xff_ffff;

/**
 * Positions that are known to be lost, each with the talon cards for which that holds if they are freed next. A slot
 * is two words: the talon that is left, and those cards, each under one byte of the 16-bit depth key.
 */
export class DeadEnds {
  private words = new Int32Array(2 * FIRST_SLOTS);
  private size = 0;

  /** -1 if nothing is known of the position. */
  tried(depthKey: number, stock: number): number {
    const slot = this.slotOf(stock | (depthKey << 24), depthKey >> 8);
    return this.isEmpty(slot) ? -1 : (this.words[slot + 1] as number) & TALON;
  }

  add(depthKey: number, stock: number, tried: number): void {
    if (this.size * 3 > this.words.length) {
      if (this.words.length === 2 * MOST_SLOTS) return;
      this.grow();
    }
    const low = stock | (depthKey << 24);
    const slot = this.slotOf(low, depthKey >> 8);
    if (this.isEmpty(slot)) this.size++;
    this.words[slot] = low;
    this.words[slot + 1] = (this.words[slot + 1] as number) | tried | ((depthKey >> 8) << 24);
  }

  /** No position is mistaken for an empty slot, as one with nothing left to free is won. */
  private isEmpty(slot: number): boolean {
    return this.words[slot] === 0 && this.words[slot + 1] === 0;
  }

  private slotOf(low: number, high: number): number {
    const { words } = this;
    const mixed = Math.imul(low ^ (low >>> 15) ^ Math.imul(high, 0x85eb_ca6b), 0x9e37_79b1);
    let slot = (mixed >>> (Math.clz32(words.length) + 1)) & ~1;
    while (!this.isEmpty(slot) && (words[slot] !== low || (words[slot + 1] as number) >>> 24 !== high)) {
      slot = (slot + 2) & (words.length - 1);
    }
    return slot;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
      const [low, high] = [old[from] as number, old[from + 1] as number];
      if (low === 0 && high === 0) continue;
      const slot = this.slotOf(low, high >>> 24);
      this.words[slot] = low;
      this.words[slot + 1] = high;
    }
  }
}
