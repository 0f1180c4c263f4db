import { type Card, cardAt, type Pile } from "../cards.ts";
import { movedCard } from "./building.ts";
import { COLUMNS, type Draw, faceDownIn, pileAt, STOCK, topOf } from "./layout.ts";
import type { Play } from "./moves.ts";
import type { Played } from "./play.ts";
import type { Position } from "./position.ts";

export type Event = (
  | { type: "moved"; card: Card; onto: Card; to: number }
  | { type: "turned"; card: Card }
  | { type: "recycled" | "finished" }
  | { type: "switchedDraw"; draw: Draw }
  | { type: "switchedAuto"; auto: boolean }
  | { type: "undone"; count: number }
) & {
  points?: number;
  /** The cards of the columns that were turned face up. */
  shown?: Pile;
  swept?: Pile;
};

function bareEvent(before: Position, move: Play, after: Position): Event {
  switch (move.type) {
    case "transfer":
      return { type: "moved", card: movedCard(before, move), onto: topOf(before, move.to), to: move.to };
    case "turn": {
      const turned = pileAt(before, STOCK).slice(-before.draw);
      return turned ? { type: "turned", card: cardAt(turned, 0) } : { type: "recycled" };
    }
    case "finish":
      return { type: "finished" };
    case "switchDraw":
      return { type: "switchedDraw", draw: after.draw };
    case "switchAuto":
      return { type: "switchedAuto", auto: after.auto };
  }
}

/** Empty fields are left out, as the latest events are stored with every move. */
export function eventOf(before: Position, move: Play, { position, swept }: Played): Event {
  const points = position.score - before.score;
  const shown = COLUMNS.map((pile) => pileAt(before, pile).slice(faceDownIn(position, pile), faceDownIn(before, pile)));
  return {
    ...bareEvent(before, move, position),
    ...(points !== 0 && { points }),
    ...(shown.some(Boolean) && { shown: shown.join("") }),
    ...(swept !== "" && { swept }),
  };
}
