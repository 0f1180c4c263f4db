import { finish } from "./finish.ts";
import { canTakeBack } from "./history.ts";
import { cardsHome, type Draw, isWon, type Layout, withoutFaceDown } from "./layout.ts";
import { type Position, recycleCost } from "./position.ts";
import { isOver, isStuck, type Options, type State } from "./state.ts";

export interface PublicView {
  options: Options;
  /** Null for a daily deal with cards left, which others may be yet to play. */
  layout: Layout | null;
  draw: Draw;
  score: number;
  moves: number;
  /** The cards on the foundations. */
  home: number;
  assisted: boolean;
  result: "won" | "lost" | null;
}

export interface SeatView extends PublicView, Pick<Position, "auto" | "recycles" | "refunds"> {
  layout: Layout;
  recycleCost: number;
  canUndo: boolean;
  canFinish: boolean;
  /** No move is left; with "drawingThree", drawing one would bring some. */
  stuck: "fully" | "drawingThree" | null;
}

export function publicView(state: State): PublicView {
  const { options, now, moves, assisted } = state;
  return {
    options,
    layout: options.daily && !isWon(now) ? null : withoutFaceDown(now),
    draw: now.draw,
    score: now.score,
    moves,
    home: cardsHome(now),
    assisted,
    result: isWon(now) ? "won" : state.conceded ? "lost" : null,
  };
}

export function seatView(state: State): SeatView {
  const { now } = state;
  const open = publicView(state);
  return Object.assign(open, {
    layout: open.layout ?? withoutFaceDown(now),
    auto: now.auto,
    recycles: now.recycles,
    refunds: now.refunds,
    recycleCost: recycleCost(now),
    canUndo: canTakeBack(state.history),
    canFinish: !isOver(state) && finish(now) !== null,
    stuck: !isStuck(now) ? null : isStuck({ ...now, draw: 1 }) ? "fully" : "drawingThree",
  } as const);
}

/** Any help would cost this game its place in the daily ranking. */
export const rankAtStake = ({ options, assisted }: PublicView): boolean => Boolean(options.daily?.ranked) && !assisted;
