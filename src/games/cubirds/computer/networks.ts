import type { Board } from "../rules/board.ts";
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
export function networkFor(board: Board): Network {
  if (board.simplified) return NETWORKS.simplified;
  return board.seats === 2 ? NETWORKS.duel : NETWORKS.crowd;
}
