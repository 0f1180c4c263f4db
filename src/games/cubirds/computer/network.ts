import { KINDS } from "../species.ts";
import { FEATURE_ROWS, factsInAll, factsPerSpecies, MOST_FACTS } from "./features.ts";

/** The weights are rows of this many numbers: one for each fact, one for each pooled unit, and the output's. */
export const WIDTH = 32;
export const POOLED_ROWS = FEATURE_ROWS;
export const OUTPUT_ROW = POOLED_ROWS + WIDTH;
export const WEIGHTS = (OUTPUT_ROW + 1) * WIDTH;

const MEMO_SIZE = 128;
const ONES = new Float64Array(MOST_FACTS).fill(1);

/** Writes max(0, the scaled sum of some rows). Eight columns at a time keep their sums in registers. */
function mix(
  matrix: Float64Array,
  rows: Uint16Array,
  scales: Float64Array,
  from: number,
  to: number,
  out: Float64Array,
  outRow: number,
): void {
  for (let column = 0; column < WIDTH; column += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let index = from; index < to; index++) {
      const at = (rows[index] as number) * WIDTH + column;
      const scale = scales[index] as number;
      a += scale * (matrix[at] as number);
      b += scale * (matrix[at + 1] as number);
      c += scale * (matrix[at + 2] as number);
      d += scale * (matrix[at + 3] as number);
      e += scale * (matrix[at + 4] as number);
      f += scale * (matrix[at + 5] as number);
      g += scale * (matrix[at + 6] as number);
      h += scale * (matrix[at + 7] as number);
    }
    const at = outRow * WIDTH + column;
    out[at] = positive(a);
    out[at + 1] = positive(b);
    out[at + 2] = positive(c);
    out[at + 3] = positive(d);
    out[at + 4] = positive(e);
    out[at + 5] = positive(f);
    out[at + 6] = positive(g);
    out[at + 7] = positive(h);
  }
}

// No branch: the sign is unpredictable.
const positive = (value: number): number => (value + Math.abs(value)) * 0.5;

/**
 * Estimates the chance of winning from a list of facts. Each species' facts go through the same first layer; the sum of
 * the eight results and the table's facts go through a second.
 */
export class Network {
  /** First-layer results, kept because the moves of one turn leave most species as they were. */
  protected readonly memo = new Float64Array(KINDS * MEMO_SIZE * WIDTH);
  private readonly memoKeys = new Float64Array(KINDS * MEMO_SIZE);
  protected readonly speciesRows = new Uint16Array(KINDS);
  protected readonly pooled = new Float64Array(WIDTH);
  protected readonly hidden = new Float64Array(WIDTH);
  private readonly inputRows = new Uint16Array(MOST_FACTS);
  private readonly inputScales = new Float64Array(MOST_FACTS);

  constructor(readonly weights: Float64Array) {}

  /** Call after changing the weights. */
  protected forget(): void {
    this.memoKeys.fill(0);
  }

  chanceToWin(facts: Uint16Array, seats: number): number {
    const { weights, pooled, hidden, inputRows, inputScales } = this;
    const perSpecies = factsPerSpecies(seats);
    for (let kind = 0; kind < KINDS; kind++) {
      const from = kind * perSpecies;
      let low = 1;
      let high = 1;
      for (let index = from; index < from + perSpecies; index++) {
        low = Math.imul(low ^ (facts[index] as number), 0x9e3779b1);
        high = Math.imul(high + (low >>> 15), 0x85ebca6b);
      }
      const key = (high >>> 11) * 2 ** 32 + low;
      const row = kind * MEMO_SIZE + ((low >>> 20) & (MEMO_SIZE - 1));
      if (this.memoKeys[row] !== key) {
        this.memoKeys[row] = key;
        mix(weights, facts, ONES, from, from + perSpecies, this.memo, row);
      }
      this.speciesRows[kind] = row;
    }
    mix(this.memo, this.speciesRows, ONES, 0, KINDS, pooled, 0);

    let inputs = 0;
    for (let index = KINDS * perSpecies; index < factsInAll(seats); index++) {
      inputRows[inputs] = facts[index] as number;
      inputScales[inputs++] = 1;
    }
    for (let unit = 0; unit < WIDTH; unit++) {
      inputRows[inputs] = POOLED_ROWS + unit;
      inputScales[inputs] = pooled[unit] as number;
      if ((pooled[unit] as number) > 0) inputs++;
    }
    mix(weights, inputRows, inputScales, 0, inputs, hidden, 0);

    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      logit += (hidden[unit] as number) * (weights[OUTPUT_ROW * WIDTH + unit] as number);
    }
    return 1 / (1 + Math.exp(-logit));
  }
}
