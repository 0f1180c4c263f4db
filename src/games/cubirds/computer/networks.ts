import { remembered } from "../../../kit/rules.ts";
import type { Position } from "../rules/position.ts";
import { Network } from "./network.ts";
import { unpackWeights } from "./packing.ts";
import crowd from "./weights/crowd.json" with { type: "json" };
import duel from "./weights/duel.json" with { type: "json" };
import simplified from "./weights/simplified.json" with { type: "json" };

const WEIGHTS = { crowd, duel, simplified };
/** Each takes 2 MB in every thread that uses it, and most use one or none. */
const network = remembered((name: keyof typeof WEIGHTS) => new Network(unpackWeights(WEIGHTS[name])));

/** The network that was trained on games like this one. */
export const networkFor = ({ simplified, seats }: Position): Network =>
  network(simplified ? "simplified" : seats === 2 ? "duel" : "crowd");
