import { expect, test } from "vitest";
import { DECK } from "../../../src/games/solitaire/cards.ts";
import { face } from "../../../src/games/solitaire/pictures/cards.ts";
import { tablePicture } from "../../../src/games/solitaire/pictures/index.ts";
import { tableScene } from "../../../src/games/solitaire/pictures/table.ts";
import { transfer } from "../../../src/games/solitaire/rules/building.ts";
import { withoutFaceDown } from "../../../src/games/solitaire/rules/layout.ts";
import { pixelsOf, sceneOf } from "../../../src/pictures/sprites.ts";
import { shareOfWrongPixels, spill } from "../../pictures/pixels.ts";
import { dealt, LONGEST, position } from "./position.ts";

/** How much of a covered card shows in the longest column. */
const STRIP = 42;

test.each([
  ["a deal", dealt(1).now, undefined],
  ["the longest column, with a hint", position(LONGEST, { draw: 3 }), transfer(12, 10)],
  ["an empty stock", position("waste 5c"), undefined],
  ["a victory", position("home Kc Ks Kd Kh"), undefined],
])("%s is drawn faithfully, at the one size, in under 100 KB", async (_, layout, hinted) => {
  const scene = tableScene(withoutFaceDown(layout), hinted);
  const bytes = await tablePicture(withoutFaceDown(layout), hinted).render();
  expect([scene.width, scene.height]).toEqual([960, 860]);
  expect(bytes.length).toBeLessThan(100_000);
  expect(await shareOfWrongPixels(bytes, scene)).toBeLessThan(0.002);
  const whole = scene.stamps.filter(({ sprite, y }) => y + sprite.height < scene.height);
  expect(whole.filter(({ sprite }) => spill(sprite) > 0)).toEqual([]);
});

test("even in the longest column, every card shows a strip that tells it from all the others", () => {
  const { stamps, height } = tableScene(position(LONGEST));
  const tops = [...stamps.slice(-13).map(({ y }) => y), height];
  expect(Math.min(...tops.slice(1).map((y, index) => y - tops[index]))).toBeGreaterThanOrEqual(STRIP);
  // Only the shapes are compared, so that colour is not needed.
  const shapes = DECK.map((card) => pixelsOf({ ...sceneOf(face(card)), height: STRIP }))
    .map((pixels) => pixels.filter((_, index) => index % 4 === 1).map((green) => Number(green > 128)))
    .map((dots) => dots.join(""));
  expect(new Set(shapes).size).toBe(52);
});
