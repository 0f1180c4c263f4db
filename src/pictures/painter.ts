import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { crc32, deflate } from "node:zlib";
import { LRUCache } from "lru-cache";
import { Palette } from "./palette.ts";
import type { Picture } from "./picture.ts";
import { pixelsOf, type Scene, type Sprite, sceneOf } from "./sprites.ts";

/** Below this length, a loop copies faster than a call to `set`. */
const LONG_RUN = 48;
/** Alpha this close to none or to full is not worth blending. */
const FAINT = 24;

/** A sprite as palette indices, ready to be copied. */
interface Raster {
  /** The opaque pixels, run after run. */
  indices: Uint8Array;
  /** x, y and length of each run. */
  runs: Int32Array;
  /** x, y and 0xRRGGBBAA of each translucent pixel. */
  edges: Int32Array;
}

function rasterise(sprite: Sprite, palette: Palette): Raster {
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
function stampRaster(raster: Raster, rows: Uint8Array, origin: number, stride: number, palette: Palette): void {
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

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_INDEXED = Buffer.from([8, 3, 0, 0, 0]);

const compress = promisify(deflate);

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const chunk = (type: string, data: Uint8Array): Uint8Array[] => [
  uint32(data.length),
  Buffer.from(type),
  data,
  uint32(crc32(data, crc32(type))),
];

/**
 * Each of the `rows` is a zero byte ("no filter") and then one palette index a pixel.
 * The PNG libraries that take indices compress on the main thread; zlib does it in the thread pool.
 */
async function indexedPng(width: number, height: number, rows: Uint8Array, rgb: Uint8Array): Promise<Buffer> {
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", Buffer.concat([uint32(width), uint32(height), EIGHT_BIT_INDEXED])),
    ...chunk("PLTE", rgb),
    ...chunk("IDAT", await compress(rows, { level: 3, chunkSize: 96 * 1024 })),
    ...chunk("IEND", Buffer.from("")),
  ]);
}

const SPRITE_CACHE_BYTES = 16 * 1024 * 1024;
const MAX_SPARES = 4;

/** Frames are reused: left to the garbage collector, they pile up by the tens of megabytes. */
const spares: ArrayBufferLike[] = [];

function borrowBytes(length: number): Uint8Array {
  const spare = spares.pop();
  return spare && spare.byteLength >= length ? new Uint8Array(spare, 0, length).fill(0) : new Uint8Array(length);
}

function keyOf(name: string, { width, height, stamps }: Scene): string {
  let text = `${name} ${width}x${height}`;
  for (const { sprite, x, y } of stamps) text += `\n${x},${y} ${sprite.key}`;
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

async function paletteFor(samples: Scene[]): Promise<Palette> {
  const pixels: Uint8ClampedArray[] = [];
  for (const sample of samples) {
    pixels.push(pixelsOf(sample));
    await setImmediate();
  }
  return new Palette(pixels);
}

/** Turns one family of scenes into indexed PNGs. The canvas draws each sprite once; after that, bytes are copied. */
export class Painter {
  readonly #name: string;
  readonly #samples: () => Scene[];
  #palette: Promise<Palette> | undefined;
  readonly #rasters = new LRUCache<string, Raster>({
    maxSize: SPRITE_CACHE_BYTES,
    sizeCalculation: ({ indices, runs, edges }, key) =>
      key.length + indices.byteLength + runs.byteLength + edges.byteLength,
  });

  /** The palette comes from `samples`, at the first render. They must show every colour that the family uses. */
  constructor(name: string, samples: () => Scene[]) {
    this.#name = name;
    this.#samples = samples;
  }

  picture(scene: Scene): Picture {
    return { key: keyOf(this.#name, scene), extension: "png", render: () => this.#render(scene) };
  }

  async #render({ width, height, stamps }: Scene): Promise<Buffer> {
    this.#palette ??= paletteFor(this.#samples());
    const palette = await this.#palette;
    const stride = width + 1;
    const rows = borrowBytes(stride * height);
    for (const { sprite, x, y } of stamps) {
      if (x < 0 || y < 0 || x + sprite.width > width || y + sprite.height > height) {
        throw new RangeError(`The sprite "${sprite.key}" at ${x},${y} leaves the ${width}x${height} frame`);
      }
      const raster = this.#rasters.get(sprite.key) ?? (await this.#rasterise(sprite, palette));
      stampRaster(raster, rows, y * stride + x + 1, stride, palette);
    }
    const png = await indexedPng(width, height, rows, palette.rgb);
    if (spares.length < MAX_SPARES) spares.push(rows.buffer);
    return png;
  }

  /** Gives way afterwards, so that a picture full of new sprites does not hold up the event loop. */
  async #rasterise(sprite: Sprite, palette: Palette): Promise<Raster> {
    const raster = rasterise(sprite, palette);
    this.#rasters.set(sprite.key, raster);
    await setImmediate();
    return raster;
  }
}
