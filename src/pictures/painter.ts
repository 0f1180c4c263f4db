import { hash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { KeyedQueue } from "../work/tasks.ts";
import { Bands, ENTRY_BYTES } from "./bands.ts";
import { Palette } from "./palette.ts";
import type { Picture } from "./picture.ts";
import { type Band, compressBand, pngOf, REPEAT, type Texture } from "./png.ts";
import { bytesOf, type Raster, rasterise, stampRow } from "./raster.ts";
import { pixelsOf, type Scene, type Sprite, type Stamp } from "./sprites.ts";

/** Those of one picture's sprites that no other will use. */
type Rasters = Map<string, Raster>;

/** For a scene that names no cuts. */
const BAND_HEIGHT = 64;

const rasters = new LRUCache<string, Raster>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (raster) => bytesOf(raster) + ENTRY_BYTES,
});
const bands = new Bands();
/** One picture is drawn at a time. So memory is bounded at any rate, and quick taps are answered in their order. */
const turns = new KeyedQueue();
let frame = new Uint8Array(0);

/** The same for the same stamps at any height in any picture, since it counts from `top`. */
function keyOf(name: string, width: number, top: number, bottom: number, stamps: readonly Stamp[]): string {
  let text = `${name} ${width}x${bottom - top}`;
  for (const { sprite, x, y } of stamps) text += `\n${x},${y - top} ${sprite.key}`;
  return hash("sha1", text, "hex");
}

async function paletteFor(samples: Scene[]): Promise<Palette> {
  const pixels: Uint8ClampedArray[] = [];
  for (const sample of samples) {
    pixels.push(pixelsOf(sample));
    await setImmediate();
  }
  return new Palette(pixels);
}

/**
 * Turns one family of scenes into indexed PNGs. The canvas draws each sprite once, and after that bytes are copied. Only
 * those bands of rows that no recent picture had are painted and compressed.
 */
export class Painter {
  readonly #name: string;
  readonly #samples: () => Scene[];
  readonly #texture: Texture;
  #palette: Promise<Palette> | undefined;

  /** The palette comes from `samples`, at the first render. They must show every colour that the family uses. */
  constructor(name: string, samples: () => Scene[], texture: Texture = "detailed") {
    this.#texture = texture;
    this.#name = name;
    this.#samples = samples;
  }

  picture(scene: Scene): Picture {
    const key = keyOf(`${this.#name} ${scene.cuts}`, scene.width, 0, scene.height, scene.stamps);
    return { key, extension: "png", render: () => turns.run("", () => this.#render(scene)) };
  }

  /** Lays the scene out only if it has to be drawn. `sceneOf` must read nothing but `facts`, which are plain data. */
  pictureOf<Facts>(facts: Facts, sceneOf: (facts: Facts) => Scene): Picture {
    const key = hash("sha1", this.#name + JSON.stringify(facts), "hex");
    return { key, extension: "png", render: () => turns.run("", () => this.#render(sceneOf(facts))) };
  }

  async #render({ width, height, stamps, cuts }: Scene): Promise<Buffer> {
    for (const { sprite, x, y } of stamps) {
      if (x < 0 || y < 0 || x + sprite.width > width || y + sprite.height > height) {
        throw new RangeError(`The sprite "${sprite.key}" at ${x},${y} leaves the ${width}x${height} frame`);
      }
    }
    this.#palette ??= paletteFor(this.#samples());
    const palette = await this.#palette;
    const parts: Band[] = [];
    const own: Rasters = new Map();
    for (let top = 0, bottom = 0; top < height; top = bottom) {
      bottom = Math.min(height, cuts ? (cuts.find((cut) => cut > top) ?? height) : top + BAND_HEIGHT);
      const inside = stamps.filter(({ sprite, y }) => y < bottom && y + sprite.height > top);
      const key = keyOf(this.#name, width, top, bottom, inside);
      const known = bands.get(key);
      const band = known ?? (await this.#paint(width, top, bottom, inside, palette, own));
      if (!known) bands.set(key, band);
      parts.push(band);
    }
    bands.notePicture(performance.now());
    return pngOf(width, height, palette.rgb, parts);
  }

  async #paint(
    width: number,
    top: number,
    bottom: number,
    stamps: Stamp[],
    palette: Palette,
    own: Rasters,
  ): Promise<Band> {
    const ready: Raster[] = [];
    for (const { sprite } of stamps) {
      const key = this.#name + sprite.key;
      ready.push(rasters.get(key) ?? own.get(key) ?? (await this.#rasterise(sprite, palette, own)));
    }
    const stride = width + 1;
    const length = stride * (bottom - top);
    if (frame.length < length) frame = new Uint8Array(length);
    const rows = frame.subarray(0, length).fill(0);
    // Only the rows in which a sprite starts, changes or has ended need painting.
    for (let at = stride; at < length; at += stride) rows[at] = REPEAT;
    stamps.forEach(({ sprite, y }, index) => {
      const { changes } = ready[index] as Raster;
      for (let row = Math.max(y, top), end = Math.min(y + sprite.height + 1, bottom); row < end; row++)
        if (row === y + sprite.height || changes[row - y]) rows[(row - top) * stride] = 0;
    });
    stamps.forEach(({ sprite, x, y }, index) => {
      for (let row = Math.max(y, top), end = Math.min(y + sprite.height, bottom); row < end; row++) {
        const at = (row - top) * stride;
        if (rows[at] !== REPEAT) stampRow(ready[index] as Raster, row - y, rows, at + x + 1, palette);
      }
    });
    return compressBand(rows, stride, this.#texture);
  }

  /** Gives way afterwards, so that a picture full of new sprites does not hold up the event loop. */
  async #rasterise(sprite: Sprite, palette: Palette, own: Rasters): Promise<Raster> {
    const raster = rasterise(sprite, palette);
    (sprite.once ? own : rasters).set(this.#name + sprite.key, raster);
    await setImmediate();
    return raster;
  }
}
