import { deflateSync, inflateSync } from "node:zlib";

/** Weights are stored as whole numbers of this size. */
const STEP = 1 / 256;

export function packWeights(weights: Float64Array): string {
  const bytes = Buffer.alloc(2 * weights.length);
  for (const [index, weight] of weights.entries()) bytes.writeInt16LE(Math.round(weight / STEP), 2 * index);
  return deflateSync(bytes).toString("base64");
}

export function unpackWeights(packed: string): Float64Array {
  const bytes = inflateSync(Buffer.from(packed, "base64"));
  return new Float64Array(bytes.length / 2).map((_, index) => bytes.readInt16LE(2 * index) * STEP);
}
