const SIZE = 256;
/** Colours are told apart by 6 bits a channel: a "cell". */
const CELLS = 1 << 18;

const cellOf = (red: number, green: number, blue: number): number =>
  ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);

/** Weighted by how much the eye notices each channel. */
function distance(a: number, b: number): number {
  const red = (a >> 12) - (b >> 12);
  const green = ((a >> 6) & 63) - ((b >> 6) & 63);
  const blue = (a & 63) - (b & 63);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

function countCells(samples: Uint8ClampedArray[]): Uint32Array {
  const counts = new Uint32Array(CELLS);
  for (const pixels of samples) {
    for (let i = 0; i < pixels.length; i += 4) {
      (counts[cellOf(pixels[i] as number, pixels[i + 1] as number, pixels[i + 2] as number)] as number)++;
    }
  }
  return counts;
}

/** Takes the worst-served colour again and again. Unlike averaging, that keeps flat areas true. */
function chooseCells(counts: Uint32Array): number[] {
  const used: { cell: number; count: number; error: number }[] = [];
  counts.forEach((count, cell) => {
    if (count > 0) used.push({ cell, count, error: count * CELLS });
  });
  const chosen: number[] = [];
  let next = used.reduce((a, b) => (b.count > a.count ? b : a));
  while (chosen.length < SIZE && next.error > 0) {
    const { cell } = next;
    chosen.push(cell);
    next.error = 0;
    for (const colour of used) {
      colour.error = Math.min(colour.error, colour.count * distance(colour.cell, cell));
      if (colour.error > next.error) next = colour;
    }
  }
  return chosen;
}

/** Up to 256 colours that suit some sample pixels: their flat colours, and the commonest blends at their edges. */
export class Palette {
  /** Three bytes a colour. */
  readonly rgb: Uint8Array;
  readonly #cells: number[];
  readonly #nearest = new Int16Array(CELLS).fill(-1);

  constructor(samples: Uint8ClampedArray[]) {
    this.#cells = chooseCells(countCells(samples));
    const channels = this.#cells.flatMap((cell) => [cell >> 12, (cell >> 6) & 63, cell & 63]);
    this.rgb = Uint8Array.from(channels, (value) => (value << 2) | (value >> 4));
  }

  nearest(red: number, green: number, blue: number): number {
    const cell = cellOf(red, green, blue);
    const known = this.#nearest[cell] as number;
    return known >= 0 ? known : this.#search(cell);
  }

  /** The colour that results from laying a translucent one, packed as 0xRRGGBBAA, over the colour `under`. */
  blend(rgba: number, under: number): number {
    const alpha = rgba & 255;
    const rest = 256 - alpha;
    return this.nearest(
      ((rgba >>> 24) * alpha + (this.rgb[under * 3] as number) * rest) >> 8,
      (((rgba >> 16) & 255) * alpha + (this.rgb[under * 3 + 1] as number) * rest) >> 8,
      (((rgba >> 8) & 255) * alpha + (this.rgb[under * 3 + 2] as number) * rest) >> 8,
    );
  }

  #search(cell: number): number {
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < this.#cells.length; index++) {
      const gap = distance(cell, this.#cells[index] as number);
      if (gap < least) {
        best = index;
        least = gap;
      }
    }
    this.#nearest[cell] = best;
    return best;
  }
}
