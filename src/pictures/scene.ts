import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas";

export type Pen = SKRSContext2D;

/** A drawing that is made once and then stamped wherever it is needed. */
export interface Sprite {
  key: string;
  width: number;
  height: number;
  draw(pen: Pen): void;
}

/** A sprite with its top left corner on a whole pixel. */
export interface Stamp {
  sprite: Sprite;
  x: number;
  y: number;
}

/** Later stamps cover earlier ones. Each lies wholly inside the frame, and together they cover it. */
export interface Scene {
  width: number;
  height: number;
  stamps: Stamp[];
}

/** `name` must tell everything that `draw` depends on, apart from the size, which is in whole pixels. */
export const sprite = (name: string, width: number, height: number, draw: (pen: Pen) => void): Sprite => ({
  key: `${name} ${width}x${height}`,
  width,
  height,
  draw,
});

export const at = (sprite: Sprite, x: number, y: number): Stamp => ({ sprite, x: Math.round(x), y: Math.round(y) });

export const centred = (sprite: Sprite, x: number, y: number): Stamp =>
  at(sprite, x - sprite.width / 2, y - sprite.height / 2);

/** Draws a scene from scratch, in full colour. */
export function drawScene({ width, height, stamps }: Scene): Canvas {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  for (const { sprite, x, y } of stamps) {
    pen.save();
    pen.translate(x, y);
    sprite.draw(pen);
    pen.restore();
  }
  return canvas;
}

export const sceneOf = (sprite: Sprite): Scene => ({
  width: sprite.width,
  height: sprite.height,
  stamps: [at(sprite, 0, 0)],
});

/** Red, green, blue and alpha bytes, row by row. */
export const pixelsOf = (scene: Scene): Uint8ClampedArray =>
  drawScene(scene).getContext("2d").getImageData(0, 0, scene.width, scene.height).data;
