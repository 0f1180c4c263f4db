import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { Palette } from "./palette.ts";
import type { Picture } from "./picture.ts";
import { indexedPng } from "./png.ts";
import { type Raster, rasterise, stampRaster } from "./raster.ts";
import { pixelsOf, type Scene, type Sprite } from "./scene.ts";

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
