import type { Position } from "../rules/position.ts";
import { Network } from "./network.ts";
import { unpackWeights } from "./packing.ts";
import crowd from "./weights/crowd.json" with { type: "json" };
import duel from "./weights/duel.json" with { type: "json" };
import simplified from "./weights/simplified.json" with { type: "json" };

const WEIGHTS = { crowd, duel, simplified };
/** Each takes 2 MB in every thread that uses it, and most use one or none. */
const networks: Partial<Record<keyof typeof WEIGHTS, Network>> = {};

/** The network that was trained on games like this one. */
export function networkFor(position: Position): Network {
  const name = position.simplified ? "simplified" : position.seats === 2 ? "duel" : "crowd";
  networks[name] ??= new Network(unpackWeights(WEIGHTS[name]));
  return networks[name];
}
