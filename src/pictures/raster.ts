import type { Palette } from "./palette.ts";
import { pixelsOf, type Sprite, sceneOf } from "./scene.ts";

/** Below this length, a loop copies faster than a call to `set`. */
const LONG_RUN = 48;
/** Alpha this close to none or to full is not worth blending. */
const FAINT = 24;

/** A sprite as palette indices, ready to be copied. */
export interface Raster {
  /** The opaque pixels, run after run. */
  indices: Uint8Array;
  /** x, y and length of each run. */
  runs: Int32Array;
  /** x, y and 0xRRGGBBAA of each translucent pixel. */
  edges: Int32Array;
}

export function rasterise(sprite: Sprite, palette: Palette): Raster {
  const { width, height } = sprite;
  const pixels = new DataView(pixelsOf(sceneOf(sprite)).buffer);
  const indices = new Uint8Array(width * height);
  const runs: number[] = [];
  const edges: number[] = [];
  let opaque = 0;
  for (let y = 0; y < height; y++) {
    let run = 0;
    // One step past the row's end closes its last run.
    for (let x = 0; x <= width; x++) {
      const rgba = x < width ? pixels.getInt32((y * width + x) * 4) : 0;
      const alpha = rgba & 255;
      if (alpha > 255 - FAINT) {
        indices[opaque++] = palette.nearest(rgba >>> 24, (rgba >> 16) & 255, (rgba >> 8) & 255);
        run++;
        continue;
      }
      if (run > 0) runs.push(x - run, y, run);
      if (alpha >= FAINT) edges.push(x, y, rgba);
      run = 0;
    }
  }
  return { indices: indices.slice(0, opaque), runs: Int32Array.from(runs), edges: Int32Array.from(edges) };
}

/** Copies a raster into rows that lie `stride` bytes apart, with its top left corner at the byte `origin`. */
export function stampRaster(raster: Raster, rows: Uint8Array, origin: number, stride: number, palette: Palette): void {
  const { indices, runs, edges } = raster;
  let from = 0;
  for (let i = 0; i < runs.length; i += 3) {
    let to = origin + (runs[i] as number) + (runs[i + 1] as number) * stride;
    const end = from + (runs[i + 2] as number);
    if (end - from >= LONG_RUN) rows.set(indices.subarray(from, end), to);
    else while (from < end) rows[to++] = indices[from++] as number;
    from = end;
  }
  for (let i = 0; i < edges.length; i += 3) {
    const to = origin + (edges[i] as number) + (edges[i + 1] as number) * stride;
    rows[to] = palette.blend(edges[i + 2] as number, rows[to] as number);
  }
}
