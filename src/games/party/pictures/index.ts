import { Painter, type Picture, type Scene } from "../../../kit/pictures.ts";
import { tileId } from "../board.ts";
import { upTo } from "../rules/state.ts";
import type { PublicView } from "../types.ts";
import { boardScene } from "./board.ts";
import { podiumScene } from "./podium.ts";

const main = (number: number): number => tileId("main", number);

/** A game under way, after a walk by this seat. */
function example(seat: number): PublicView {
  const players = [9, 20, 28, 2].map((number, index) => ({
    tile: main(number),
    backwards: false,
    coins: 9 + index,
    stars: index,
  }));
  return {
    options: { rounds: 10, junctions: "choose" },
    players,
    round: 3,
    mover: seat,
    star: main(16),
    switched: [],
    walk: { seat, dice: [3, 2], from: main(4), path: [5, 6, 7, 8, 9].map(main) },
    phase: { type: "roll" },
    since: 0,
    result: null,
    history: [players.toReversed(), players],
  };
}

const boardPainter = new Painter("party", () => upTo(4).map((seat) => boardScene(example(seat))));
const podiumPainter = new Painter("party podium", () => [podiumScene(example(0))]);

const isOver = ({ phase }: PublicView): boolean => phase.type === "over";

export const sceneFor = (view: PublicView, places?: number[]): Scene =>
  isOver(view) ? podiumScene(view, places) : boardScene(view);

/** The board, or once the game is over the podium. */
export const pictureOf = (view: PublicView, places?: number[]): Picture =>
  (isOver(view) ? podiumPainter : boardPainter).picture(sceneFor(view, places));

export const examplePicture = (): Picture => pictureOf(example(0));
