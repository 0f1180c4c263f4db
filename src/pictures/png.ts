import { constants, crc32, deflateRawSync } from "node:zlib";

// An indexed PNG, joined from bands that were compressed apart. No PNG library can reuse a part of an earlier picture.

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_INDEXED = Buffer.from([8, 3, 0, 0, 0]);
const ZLIB_HEADER = Buffer.from([0x78, 0x01]);
const EMPTY_LAST_BLOCK = Buffer.from([0x03, 0x00]);
const ADLER_BASE = 65521;
/** Unlike the usual ending, a flush leaves the stream open for the next band. */
const OPEN = { chunkSize: 8192, finishFlush: constants.Z_SYNC_FLUSH };
/** Level 3 takes a third less CPU than 4, for 7% more bytes. Flat art needs no search for repeats at all. */
const OPTIONS = {
  detailed: { ...OPEN, level: 4 },
  plain: { ...OPEN, level: 3 },
  flat: { ...OPEN, strategy: constants.Z_RLE },
};

export type Texture = keyof typeof OPTIONS;

/** The filter "up". With zeros after it, a row is like the one above, and deflates to almost nothing. */
export const REPEAT = 2;

/** Of rows before they were compressed. */
interface Summed {
  length: number;
  adler: number;
}

/** Some rows of a picture. */
export interface Band extends Summed {
  chunk: Buffer;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array, allocate = Buffer.allocUnsafe): Buffer {
  const bytes = allocate(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/**
 * Each of the `rows` is a zero byte ("no filter") and then one palette index a pixel, or else `REPEAT` and then zeros.
 * They are overwritten.
 */
export function compressBand(rows: Uint8Array, stride: number, texture: Texture): Band {
  const bytes = Buffer.from(rows.buffer, rows.byteOffset, rows.length);
  const words = new DataView(rows.buffer, rows.byteOffset, rows.length);
  const repeat = { adler: (((1 + REPEAT) * stride) % ADLER_BASE) * 65536 + 1 + REPEAT, length: stride };
  const sums: Summed[] = [];
  for (let at = 0, above = 0; at < bytes.length; at += stride) {
    if (at > 0 && bytes[at] !== REPEAT && bytes.compare(bytes, above, above + stride, at, at + stride) === 0)
      bytes.fill(0, at, at + stride)[at] = REPEAT;
    if (bytes[at] !== REPEAT) above = at;
    sums.push(above === at ? { adler: adler32(words, at, at + stride), length: stride } : repeat);
  }
  // It has memory of its own, so that keeping it keeps nothing else.
  const compressed = chunk("IDAT", deflateRawSync(rows, OPTIONS[texture]), Buffer.allocUnsafeSlow);
  return { chunk: compressed, length: rows.length, adler: joinedAdler(sums) };
}

/** Node's zlib gives this checksum only at the end of a stream. */
function adler32(bytes: DataView, from: number, to: number): number {
  let [low, high, at] = [1, 0, from];
  while (at + 4 <= to) {
    // This many bytes keep both sums within 31 bits.
    for (const end = Math.min(to - 3, at + 3800); at < end; at += 4) {
      const word = bytes.getInt32(at, true);
      const even = word & 0x00ff00ff;
      const odd = (word >>> 8) & 0x00ff00ff;
      // Each product adds up two bytes, with their weights, in its upper half.
      high = (high + 4 * low + ((Math.imul(even, 0x00040002) + Math.imul(odd, 0x00030001)) >>> 16)) | 0;
      low = (low + (Math.imul(even + odd, 0x00010001) >>> 16)) | 0;
    }
    low %= ADLER_BASE;
    high %= ADLER_BASE;
  }
  for (; at < to; at++) {
    low = (low + bytes.getUint8(at)) % ADLER_BASE;
    high = (high + low) % ADLER_BASE;
  }
  return high * 65536 + low;
}

/** The checksum of the whole, from those of its parts. */
function joinedAdler(parts: readonly Summed[]): number {
  let [low, high] = [1, 0];
  for (const { adler, length } of parts) {
    high = (high + (adler >>> 16) + length * (low + ADLER_BASE - 1)) % ADLER_BASE;
    low = (low + (adler & 0xffff) + ADLER_BASE - 1) % ADLER_BASE;
  }
  return high * 65536 + low;
}

const OPENING = chunk("IDAT", ZLIB_HEADER);
const END = chunk("IEND", Buffer.alloc(0));

export const pngOf = (width: number, height: number, rgb: Uint8Array, bands: readonly Band[]): Buffer =>
  Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), EIGHT_BIT_INDEXED])),
    chunk("PLTE", rgb),
    OPENING,
    ...bands.map((band) => band.chunk),
    chunk("IDAT", Buffer.concat([EMPTY_LAST_BLOCK, uint32(joinedAdler(bands))])),
    END,
  ]);
