import type { Seat } from "../../game.ts";
import { type Board, fenceAt, handOf } from "../rules/board.ts";
import { KINDS } from "../rules/cards.ts";
import { blocksCaptured } from "../rules/fences.ts";
import {
  type Code,
  canFlock,
  DRAW,
  FLOCK,
  laidFence,
  laidKind,
  laidRight,
  layCode,
  listMoves,
  MOST_MOVES,
  PASS,
  SPOTS,
} from "../rules/moves.ts";
import { play } from "../rules/play.ts";
import { shareOfVictory } from "../rules/victory.ts";
import { DEALT, DONE, DRAWING, describe, MOST_FACTS, type Stage } from "./features.ts";
import type { Network } from "./network.ts";
import type { BareFence } from "./survey.ts";

export interface RatedMove {
  move: Code;
  /** The mover's chance of winning. */
  rating: number;
}

function baredBy(board: Board, lay: Code): BareFence | null {
  const fence = laidFence(lay);
  if (blocksCaptured(board, lay) < board.width(fence) - 1) return null;
  const kind = laidKind(lay);
  return { fence, kind, count: board.count(fenceAt(fence), kind) + board.count(handOf(board.turn), kind) };
}

/** Rates moves by the best end of the turn that each allows. It uses only what the seat in turn knows. */
export class Planner {
  /** The moves that `rateAll` last weighed, and the mover's chance of winning after each. */
  readonly moves = new Uint8Array(MOST_MOVES);
  readonly ratings = new Float64Array(MOST_MOVES);
  protected readonly facts = new Uint16Array(MOST_FACTS);
  private readonly afterLay: Board;
  private readonly afterPass: Board;
  private readonly afterFlock: Board;

  constructor(
    private readonly network: Network,
    game: Board,
  ) {
    this.afterLay = game.clone();
    this.afterPass = game.clone();
    this.afterFlock = game.clone();
  }

  /** Fills `moves` and `ratings`, and tells how many there are. */
  rateAll(board: Board): number {
    const { moves, ratings } = this;
    if (board.decision === "lay") return this.rateLays(board);
    const legal = listMoves(board, moves);
    for (let index = 0; index < legal; index++) ratings[index] = this.rate(board, moves[index] as Code);
    return legal;
  }

  /** The moves, best first. */
  rank(board: Board): RatedMove[] {
    const rated = (_: unknown, index: number): RatedMove => ({
      move: this.moves[index] as Code,
      rating: this.ratings[index] as number,
    });
    return Array.from({ length: this.rateAll(board) }, rated).sort((a, b) => b.rating - a.rating);
  }

  /** The place of the best move in `moves`, after rating them all. */
  best(board: Board): number {
    const rated = this.rateAll(board);
    let best = 0;
    for (let index = 1; index < rated; index++) {
      if ((this.ratings[index] as number) > (this.ratings[best] as number)) best = index;
    }
    return best;
  }

  rate(board: Board, move: Code): number {
    if (board.decision === "lay") return this.rateLay(board, move, true, true);
    if (board.decision === "flock") return this.rateFlock(board, move, null);
    return move === DRAW ? this.rateDraw(board) : this.rateNoDraw(board);
  }

  protected judge(board: Board, seat: Seat, stage: Stage, bare: BareFence | null): number {
    if (board.ending !== null) return shareOfVictory(board, seat);
    describe(board, seat, stage, bare, this.facts);
    return this.network.chanceToWin(this.facts, board.seats);
  }

  private rateLays(board: Board): number {
    const { moves, ratings } = this;
    const held = board.speciesIn(handOf(board.turn));
    let rated = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      if (((held >> kind) & 1) === 0) continue;
      // To save work, going without the draw is weighed only on the best fence for drawing, unless it ends the hand.
      const last = held === 1 << kind;
      let bestQuiet = -1;
      for (let spot = 0; spot < SPOTS; spot++) {
        const lay = layCode(kind, spot);
        const quiet = blocksCaptured(board, lay) === 0;
        // The network does not see the order on a fence, so two ends that capture nothing look alike.
        if (quiet && laidRight(lay) && blocksCaptured(board, lay - 1) === 0) continue;
        const rating = this.rateLay(board, lay, true, last);
        if (quiet && (bestQuiet < 0 || rating > (ratings[bestQuiet] as number))) bestQuiet = rated;
        moves[rated] = lay;
        ratings[rated++] = rating;
      }
      if (last || bestQuiet < 0) continue;
      const undrawn = this.rateLay(board, moves[bestQuiet] as Code, false, true);
      ratings[bestQuiet] = Math.max(ratings[bestQuiet] as number, undrawn);
    }
    return rated;
  }

  private rateLay(board: Board, lay: Code, drawing: boolean, declining: boolean): number {
    const bare = baredBy(board, lay);
    const next = this.afterLay.copy(board);
    play(next, lay);
    if (next.decision === "flock") return this.rateFlocks(next, bare);
    if (next.decision === "lay") return this.judge(next, board.turn, DONE, bare);
    return Math.max(drawing ? this.rateDraw(next) : 0, declining ? this.rateNoDraw(next) : 0);
  }

  private rateDraw(board: Board): number {
    return this.judge(board, board.turn, DRAWING, null);
  }

  private rateNoDraw(board: Board): number {
    const next = this.afterPass.copy(board);
    play(next, PASS);
    if (next.decision === "flock") return this.rateFlocks(next, null);
    return this.judge(next, board.turn, board.size(handOf(board.turn)) === 0 ? DEALT : DONE, null);
  }

  private rateFlocks(board: Board, bare: BareFence | null): number {
    let best = this.rateFlock(board, PASS, bare);
    for (let kind = 0; kind < KINDS; kind++) {
      if (canFlock(board, kind)) best = Math.max(best, this.rateFlock(board, FLOCK + kind, bare));
    }
    return best;
  }

  private rateFlock(board: Board, move: Code, bare: BareFence | null): number {
    const emptied = move !== PASS && board.speciesIn(handOf(board.turn)) === 1 << (move - FLOCK);
    const next = this.afterFlock.copy(board);
    play(next, move);
    return this.judge(next, board.turn, emptied ? DEALT : DONE, bare);
  }
}
