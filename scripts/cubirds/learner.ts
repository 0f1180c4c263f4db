import { factsInAll, factsPerSpecies } from "../../src/games/cubirds/computer/features.ts";
import { Network, OUTPUT_ROW, POOLED_ROWS, WEIGHTS, WIDTH } from "../../src/games/cubirds/computer/network.ts";
import { KINDS } from "../../src/games/cubirds/species.ts";
import type { Chance } from "../../src/kit/chance.ts";

const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
const DECAY = 0.02;

export const randomWeights = (chance: Chance): Float64Array =>
  new Float64Array(WEIGHTS).map((_, index) => (chance.fraction() - 0.5) * (index < POOLED_ROWS * WIDTH ? 0.1 : 0.4));

/** A network that learns, by back-propagation and AdamW. */
export class Learner extends Network {
  private readonly gradient = new Float64Array(WEIGHTS);
  private readonly mean = new Float64Array(WEIGHTS);
  private readonly variance = new Float64Array(WEIGHTS);
  private readonly blame = new Float64Array(WIDTH);
  private readonly pooledBlame = new Float64Array(WIDTH);
  private readonly liveUnits = new Uint8Array(WIDTH);
  private steps = 0;

  /** Adds one example to the gradient of the cross-entropy, and tells how far off the estimate was. */
  study(facts: Uint16Array, seats: number, target: number): number {
    const { weights, gradient, blame, pooledBlame, pooled, hidden, liveUnits } = this;
    const error = this.chanceToWin(facts, seats) - target;
    for (let unit = 0; unit < WIDTH; unit++) {
      const at = OUTPUT_ROW * WIDTH + unit;
      gradient[at] = (gradient[at] as number) + error * (hidden[unit] as number);
      blame[unit] = (hidden[unit] as number) > 0 ? error * (weights[at] as number) : 0;
    }
    const perSpecies = factsPerSpecies(seats);
    for (let index = KINDS * perSpecies; index < factsInAll(seats); index++) this.charge(facts[index] as number, 1);
    for (let input = 0; input < WIDTH; input++) {
      if (pooled[input] === 0) continue;
      const row = POOLED_ROWS + input;
      this.charge(row, pooled[input] as number);
      let sum = 0;
      for (let unit = 0; unit < WIDTH; unit++) sum += (blame[unit] as number) * (weights[row * WIDTH + unit] as number);
      pooledBlame[input] = sum;
    }
    for (let kind = 0; kind < KINDS; kind++) {
      const result = (this.speciesRows[kind] as number) * WIDTH;
      let live = 0;
      for (let unit = 0; unit < WIDTH; unit++) {
        liveUnits[live] = unit;
        live += Number(this.memo[result + unit] !== 0);
      }
      for (let index = kind * perSpecies; index < (kind + 1) * perSpecies; index++) {
        const row = (facts[index] as number) * WIDTH;
        for (let place = 0; place < live; place++) {
          const unit = liveUnits[place] as number;
          gradient[row + unit] = (gradient[row + unit] as number) + (pooledBlame[unit] as number);
        }
      }
    }
    return error;
  }

  /** Moves the weights against the gradient gathered since the last step. */
  step(rate: number): void {
    const { weights, gradient, mean, variance } = this;
    const warmUp = Math.sqrt(1 - SMOOTHING ** ++this.steps);
    for (let index = 0; index < WEIGHTS; index++) {
      const slope = gradient[index] as number;
      const push = MOMENTUM * (mean[index] as number) + (1 - MOMENTUM) * slope;
      const spread = SMOOTHING * (variance[index] as number) + (1 - SMOOTHING) * slope * slope;
      const weight = weights[index] as number;
      weights[index] = weight - rate * ((warmUp * push) / (Math.sqrt(spread) + 1e-3) + DECAY * weight);
      mean[index] = push;
      variance[index] = spread;
    }
    gradient.fill(0);
    this.forget();
  }

  /** The weights, with zeros for the facts that never came up, which then take no room in the file. */
  usedWeights(): Float64Array {
    return this.weights.map((weight, index) => (this.variance[index] === 0 ? 0 : weight));
  }

  private charge(row: number, scale: number): void {
    const { gradient, blame } = this;
    for (let unit = 0; unit < WIDTH; unit++) {
      gradient[row * WIDTH + unit] = (gradient[row * WIDTH + unit] as number) + scale * (blame[unit] as number);
    }
  }
}
