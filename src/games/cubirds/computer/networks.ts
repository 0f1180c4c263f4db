import type { Position } from "../rules/position.ts";
import { Network } from "./network.ts";
import { unpackWeights } from "./packing.ts";
import crowd from "./weights/crowd.json" with { type: "json" };
import duel from "./weights/duel.json" with { type: "json" };
import simplified from "./weights/simplified.json" with { type: "json" };

const NETWORKS = {
  crowd: new Network(unpackWeights(crowd)),
  duel: new Network(unpackWeights(duel)),
  simplified: new Network(unpackWeights(simplified)),
};

/** The network that was trained on games like this one. */
export function networkFor(position: Position): Network {
  if (position.simplified) return NETWORKS.simplified;
  return position.seats === 2 ? NETWORKS.duel : NETWORKS.crowd;
}
