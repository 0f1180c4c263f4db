import { promisify } from "node:util";
import { crc32, deflate } from "node:zlib";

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
export async function indexedPng(width: number, height: number, rows: Uint8Array, rgb: Uint8Array): Promise<Buffer> {
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", Buffer.concat([uint32(width), uint32(height), EIGHT_BIT_INDEXED])),
    ...chunk("PLTE", rgb),
    ...chunk("IDAT", await compress(rows, { level: 3, chunkSize: 96 * 1024 })),
    ...chunk("IEND", Buffer.from("")),
  ]);
}
