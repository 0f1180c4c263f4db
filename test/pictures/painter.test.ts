import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { SEAT_MARKS } from "../../src/kit/seat-marks.ts";
import { Painter } from "../../src/pictures/painter.ts";
import {
  at,
  badge,
  COLOURS,
  fillBox,
  markIcon,
  mix,
  numeral,
  pixelsOf,
  plate,
  type Stamp,
  sceneOf,
  sprite,
} from "../../src/pictures/sprites.ts";
import { chunksOf, decode, shareOfWrongPixels, spill } from "./pixels.ts";

const background = plate(200, 120, { fill: COLOURS.paper, radius: 0 });
const pieces = [
  ...SEAT_MARKS.map((mark) => markIcon(mark, 40)),
  badge(12, 36),
  numeral("3/7", 30),
  plate(90, 40, { fill: COLOURS.glow, radius: 12, rim: { colour: COLOURS.gold, width: 4 } }),
];
const scene = (...stamps: Stamp[]) => ({ width: 200, height: 120, stamps: [at(background, 0, 0), ...stamps] });
const newPainter = () => new Painter("test", () => pieces.map((piece) => scene(at(piece, 0, 0))));

const scenes = fc
  .array(fc.tuple(fc.constantFrom(...pieces), fc.nat(110), fc.nat(80)), { maxLength: 6 })
  .map((placed) => scene(...placed.map((args) => at(...args))));

/** Unlike a browser, zlib insists on the stream's own checksum. */
const rowsOf = (png: Buffer) =>
  inflateSync(Buffer.concat(chunksOf(png).flatMap(({ type, data }) => (type === "IDAT" ? [data] : []))));

test("a picture looks like its scene drawn in full colour", async () => {
  const painter = newPainter();
  await fc.assert(
    fc.asyncProperty(scenes, async (drawn) => {
      expect(await shareOfWrongPixels(await painter.picture(drawn).render(), drawn)).toBeLessThan(0.005);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("the bytes do not depend on what was drawn before, or at the same time", async () => {
  const drawn = fc.sample(scenes, { seed: 2, numRuns: 20 });
  const [busy, calm] = [newPainter(), newPainter()];
  const together = await Promise.all(drawn.map((one) => busy.picture(one).render()));
  for (const one of drawn.toReversed()) expect(await calm.picture(one).render()).toEqual(together.pop());
});

test("the key follows each sprite, its place and the order", () => {
  const [a, b] = pieces;
  const keys = () =>
    [
      scene(),
      scene(at(a, 1, 2)),
      scene(at(b, 1, 2)),
      scene(at(a, 2, 1)),
      scene(at(a, 1, 2), at(b, 1, 2)),
      scene(at(b, 1, 2), at(a, 1, 2)),
    ].map((one) => newPainter().picture(one).key);
  expect(new Set(keys()).size).toBe(6);
  expect(keys()).toEqual(keys());
});

test("nothing is drawn before render, and a sprite only once", async () => {
  const draw = vi.fn((pen) => fillBox(pen, COLOURS.ink, 0, 0, 10, 10));
  const samples = vi.fn(() => [scene()]);
  const dot = sprite("dot", 10, 10, draw);
  const picture = new Painter("test", samples).picture(scene(at(dot, 0, 0), at(dot, 20, 0)));
  expect([samples.mock.calls.length, draw.mock.calls.length]).toEqual([0, 0]);
  await picture.render();
  await picture.render();
  expect([samples.mock.calls.length, draw.mock.calls.length]).toEqual([1, 1]);
});

test("cuts change no pixel, and a band is the same at any height", async () => {
  const painter = newPainter();
  await fc.assert(
    fc.asyncProperty(scenes, fc.uniqueArray(fc.nat(130)), async (drawn, cuts) => {
      const whole = await painter.picture({ ...drawn, cuts: [] }).render();
      const parted = await painter.picture({ ...drawn, cuts: cuts.sort((a, b) => a - b) }).render();
      expect(Buffer.from((await decode(parted)).data).equals(Buffer.from((await decode(whole)).data))).toBe(true);
    }),
    { seed: 3, numRuns: 30 },
  );
  const strip = plate(200, 60, { fill: COLOURS.paper, radius: 0 });
  const [upper, lower] = await Promise.all(
    [0, 60].map(async (y) => {
      const stamps = [at(strip, 0, 0), at(strip, 0, 60), at(pieces[0], 5, y + 5)];
      return chunksOf(await painter.picture({ width: 200, height: 120, stamps, cuts: [60] }).render());
    }),
  );
  expect([upper[3], upper[4]]).toEqual([lower[4], lower[3]]);
});

test("the sprite cache forgets the oldest when it is full", async () => {
  const painter = newPainter();
  const draw = vi.fn((pen) => fillBox(pen, COLOURS.ink, 0, 0, 1000, 1000));
  for (let n = 0; n < 21; n++)
    await painter.picture({ ...sceneOf(sprite(`big ${n % 20}`, 1000, 1000, draw)), cuts: [n + 1] }).render();
  expect(draw).toHaveBeenCalledTimes(21);
});

test.each([
  [-1, 0],
  [0, -1],
  [161, 0],
  [0, 81],
])("a sprite at %i,%i, over the edge, is refused", async (x, y) => {
  const picture = newPainter().picture(scene(at(pieces[0], x, y)));
  await expect(picture.render()).rejects.toThrow(/leaves the 200x120 frame/);
});

test("the PNG has its size, and a right checksum on every chunk", async () => {
  const bytes = await newPainter().picture(scene()).render();
  expect(await decode(bytes)).toMatchObject({ width: 200, height: 120 });
  expect(
    chunksOf(bytes)
      .map(({ type }) => type)
      .join(),
  ).toMatch(/^IHDR,PLTE(,IDAT)+,IEND$/);
  expect(rowsOf(bytes)).toHaveLength(201 * 120);
});

test("the kit's sprites stay inside their boxes", () => {
  for (const piece of [...pieces, numeral("×110", 46), badge("×20", 36)]) expect(spill(piece), piece.key).toBe(0);
});

test("seat marks differ without colour, and digits differ from each other", () => {
  const sprites = [
    ...SEAT_MARKS.map(({ shape }) => markIcon({ shape, colour: COLOURS.ink }, 24)),
    ...[..."0123456789×/+"].map((sign) => numeral(sign, 24)),
  ];
  expect(new Set(sprites.map((one) => pixelsOf(sceneOf(one)).join())).size).toBe(sprites.length);
});

test("mix moves each channel", () => {
  expect(mix("#00ff10", "#ff0010", 0.2)).toBe("#33cc10");
});

test("every row of striped sprites with holes is painted, wherever they start and end", async () => {
  const colours = [COLOURS.ink, COLOURS.gold, COLOURS.teal, null];
  const stripes = fc.array(fc.tuple(fc.constantFrom(...colours), fc.integer({ min: 1, max: 9 }), fc.nat(29)), {
    minLength: 1,
    maxLength: 4,
  });
  const striped = stripes.map((all) =>
    sprite(
      JSON.stringify(all),
      30,
      all.reduce((sum, [, height]) => sum + height, 0),
      (pen) => {
        for (const [colour, height, x] of all) {
          if (colour) fillBox(pen, colour, x, 0, 30 - x, height);
          pen.translate(0, height);
        }
      },
    ),
  );
  const swatch = (fill: string | null) => sceneOf(plate(4, 4, { fill: fill ?? COLOURS.paper, radius: 0 }));
  const painter = new Painter("stripes", () => colours.map(swatch));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(striped, fc.nat(40), fc.nat(84)), { maxLength: 6 }), async (placed) => {
      const drawn = scene(...placed.map((args) => at(...args)));
      const png = await painter.picture(drawn).render();
      expect(rowsOf(png)).toHaveLength(201 * 120);
      expect(await shareOfWrongPixels(png, drawn)).toBe(0);
    }),
    { seed: 4, numRuns: 40 },
  );
});
