import { Painter, type Picture, type Scene } from "../../../kit/pictures.ts";
import { namedSeed } from "../../../kit/seeds.ts";
import { ntris } from "../rules/index.ts";
import { PIECE_COLOURS } from "../rules/pieces.ts";
import { phaseOf } from "../rules/speed.ts";
import type { PublicView, WellView } from "../types.ts";
import { playerScene } from "./player.ts";
import { raceScene } from "./race.ts";

function samples(): Scene[] {
  const view = ntris.publicView(ntris.setup({ size: 4, tempo: "chat" }, 1, namedSeed("sample")));
  const first = view.wells[0] as WellView;
  const wells = Array.from({ length: PIECE_COLOURS }, (_, colour) => ({
    ...first,
    rows: first.rows.with(-1, "01234567.."),
    piece: { ...first.piece, colour },
    fast: colour % 2 === 1,
  }));
  return [
    ...wells.slice(0, 2).map((well) => playerScene(well, true)),
    ...[wells.slice(0, 5), wells.slice(5)].map((some) => raceScene({ ...view, wells: some, winners: [0] })),
  ];
}

const painter = new Painter("ntris", samples);

/** Keyed by what it shows, so that the scene is built only if the picture has to be drawn. */
const lazily = (shown: unknown, scene: () => Scene): Picture => ({
  key: `ntris ${JSON.stringify(shown)}`,
  extension: "png",
  render: () => painter.picture(scene()).render(),
});

const boardOf = ({ rows, piece, fast, over }: WellView): unknown => [rows.join(""), piece, fast, over];

export const playerPicture = (well: WellView, paused: boolean): Picture =>
  lazily([boardOf(well), well.next, well.score, well.lines, well.lives, phaseOf(well).phase, paused], () =>
    playerScene(well, paused),
  );

export const racePicture = (view: PublicView): Picture =>
  lazily([view.wells.map(boardOf), view.winners], () => raceScene(view));
