import { COLOURS, drawBlocks, type Sprite, sprite } from "../../../kit/pictures.ts";
import type { Species } from "../species.ts";
import { MODELS } from "./models.ts";

export const bird = (species: Species, size: number): Sprite =>
  sprite(species, size, size, (pen) =>
    drawBlocks(pen, MODELS[species], size, size, [{ colour: COLOURS.ink, width: 1 + size / 80 }]),
  );

/** The white rim shows a dark bird on a dark theme, and the ink a pale one on a light theme. */
export const sticker = (species: Species): Sprite =>
  sprite(`sticker ${species}`, 128, 128, (pen) =>
    drawBlocks(pen, MODELS[species], 128, 128, [
      { colour: COLOURS.white, width: 5.5 },
      { colour: COLOURS.ink, width: 2.5 },
    ]),
  );
