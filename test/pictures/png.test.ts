import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compressBand, pngOf, REPEAT } from "../../src/pictures/png.ts";
import { chunksOf } from "./pixels.ts";

const pixels = fc.oneof(
  fc.uint8Array({ maxLength: 300 }),
  // The largest values are the first to overflow a sum.
  fc.nat(200_000).map((length) => new Uint8Array(length).fill(255)),
);

/** A row, and how many copies of it follow. */
const band = fc.tuple(pixels, fc.nat(3)).map(([row, copies]) => {
  const first = Buffer.concat([Buffer.of(0), row]);
  const repeat = Buffer.alloc(first.length).fill(REPEAT, 0, 1);
  return {
    rows: Buffer.concat(Array(1 + copies).fill(first)),
    stride: first.length,
    filtered: Buffer.concat([first, ...Array(copies).fill(repeat)]),
  };
});

test("any bands join into one stream that zlib accepts", () => {
  fc.assert(
    fc.property(fc.array(band, { maxLength: 5 }), (bands) => {
      const parts = chunksOf(
        pngOf(
          1,
          1,
          new Uint8Array(3),
          bands.map(({ rows, stride }) => compressBand(rows, stride, stride % 2 ? "flat" : "detailed")),
        ),
      ).filter(({ type }) => type === "IDAT");
      const inflated = inflateSync(Buffer.concat(parts.map(({ data }) => data)));
      expect(inflated.equals(Buffer.concat(bands.map(({ filtered }) => filtered)))).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
