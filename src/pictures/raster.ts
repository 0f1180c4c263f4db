import type { Palette } from "./palette.ts";
import { pixelsOf, type Sprite, sceneOf } from "./sprites.ts";

/** Below this length, a loop copies faster than a call to `set`. */
const LONG_RUN = 48;
/** Alpha this close to none or to full is not worth blending. */
const FAINT = 24;

/** A sprite as palette indices, ready to be copied. */
export interface Raster {
  /** The opaque pixels, run after run. */
  indices: Uint8Array;
  /** x and length of each run. */
  runs: Int16Array;
  /** x and 0xRRGGBBAA of each translucent pixel. */
  edges: Int32Array;
  /** Where each row starts in those three, and then where the last one ends. */
  starts: Int32Array;
  /** 1 for each row that is not like the one above. */
  changes: Uint8Array;
}

export const bytesOf = (raster: Raster): number =>
  Object.values(raster).reduce((sum, { byteLength }) => sum + byteLength, 0);

export function rasterise(sprite: Sprite, palette: Palette): Raster {
  const { width, height } = sprite;
  const pixels = new DataView(pixelsOf(sceneOf(sprite)).buffer);
  const indices = new Uint8Array(width * height);
  const runs: number[] = [];
  const edges: number[] = [];
  const starts = [0, 0, 0];
  const changes = new Uint8Array(height).fill(1, 0, 1);
  let opaque = 0;
  for (let y = 0; y < height; y++) {
    let run = 0;
    // One step past the row's end closes its last run.
    for (let x = 0; x <= width; x++) {
      const rgba = x < width ? pixels.getInt32((y * width + x) * 4) : 0;
      if (y > 0 && x < width && rgba !== pixels.getInt32(((y - 1) * width + x) * 4)) changes[y] = 1;
      const alpha = rgba & 255;
      if (alpha > 255 - FAINT) {
        indices[opaque++] = palette.nearest(rgba >>> 24, (rgba >> 16) & 255, (rgba >> 8) & 255);
        run++;
        continue;
      }
      if (run > 0) runs.push(x - run, run);
      if (alpha >= FAINT) edges.push(x, rgba);
      run = 0;
    }
    starts.push(opaque, runs.length, edges.length);
  }
  return {
    indices: indices.slice(0, opaque),
    runs: Int16Array.from(runs),
    edges: Int32Array.from(edges),
    starts: Int32Array.from(starts),
    changes,
  };
}

/** Copies row `y` of a raster into `frame`, with its left end at the byte `origin`. */
export function stampRow(raster: Raster, y: number, frame: Uint8Array, origin: number, palette: Palette): void {
  const { indices, runs, edges, starts } = raster;
  let from = starts[3 * y] as number;
  for (let i = starts[3 * y + 1] as number, last = starts[3 * y + 4] as number; i < last; i += 2) {
    let to = origin + (runs[i] as number);
    const end = from + (runs[i + 1] as number);
    if (end - from >= LONG_RUN) frame.set(indices.subarray(from, end), to);
    else while (from < end) frame[to++] = indices[from++] as number;
    from = end;
  }
  for (let i = starts[3 * y + 2] as number, last = starts[3 * y + 5] as number; i < last; i += 2) {
    const to = origin + (edges[i] as number);
    frame[to] = palette.blend(edges[i + 1] as number, frame[to] as number);
  }
}
