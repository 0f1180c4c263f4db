import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Palette } from "./palette.ts";
import type { Picture } from "./picture.ts";
import { indexedPng } from "./png.ts";
import { type Raster, rasterise, stampRaster } from "./raster.ts";
import { pixelsOf, type Scene, type Sprite } from "./scene.ts";

const SPRITE_CACHE_BYTES = 16 * 1024 * 1024;

function keyOf(name: string, { width, height, stamps }: Scene): string {
  let text = `${name} ${width}x${height}`;
  for (const { sprite, x, y } of stamps) text += `\n${x},${y} ${sprite.key}`;
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

/** Turns one family of scenes into indexed PNGs. The canvas draws each sprite once; after that, bytes are copied. */
export class Painter {
  readonly #name: string;
  readonly #samples: () => Scene[];
  #palette: Palette | undefined;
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
    this.#palette ??= new Palette(this.#samples().map(pixelsOf));
    const stride = width + 1;
    const rows = new Uint8Array(stride * height);
    for (const { sprite, x, y } of stamps) {
      if (x < 0 || y < 0 || x + sprite.width > width || y + sprite.height > height) {
        throw new RangeError(`The sprite "${sprite.key}" at ${x},${y} leaves the ${width}x${height} frame`);
      }
      stampRaster(this.#raster(sprite, this.#palette), rows, y * stride + x + 1, stride, this.#palette);
    }
    return indexedPng(width, height, rows, this.#palette.rgb);
  }

  #raster(sprite: Sprite, palette: Palette): Raster {
    let raster = this.#rasters.get(sprite.key);
    if (!raster) {
      raster = rasterise(sprite, palette);
      this.#rasters.set(sprite.key, raster);
    }
    return raster;
  }
}
