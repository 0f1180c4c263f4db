import { z } from "zod";
import type { Board } from "../../../kit/game.ts";
import { isBatch, isPresses, parseMove } from "../rules/notation.ts";
import type { Batch, Move, Ntris, SeatView, WellView } from "../types.ts";
import { BETWEEN_DROPS, type BoardView } from "./protocol.ts";

const LONGEST_UPLOAD = 20_000;

/** Not among the rules, so that games stored with faster drops still replay. */
function dropsByHand({ inputs }: Batch): boolean {
  const drops = inputs.flatMap(([at, input]) => (input === "drop" ? at : []));
  return drops.every((at, index) => Math.abs(at - (drops[index - 1] ?? -Infinity)) >= BETWEEN_DROPS);
}

const isFromPage = (move: Move | null): boolean =>
  move !== null && (move === "pause" || move === "resume" || isPresses(move) || (isBatch(move) && dropsByHand(move)));

export const UPLOAD = z.strictObject({
  made: z.int().min(0),
  piece: z.int().min(0),
  move: z.string().max(LONGEST_UPLOAD).transform(parseMove).refine(isFromPage),
});

/** Inputs are for one piece, and must not move the next if that one has landed meanwhile. */
export const meets = ({ move, piece }: z.infer<typeof UPLOAD>, { wells, seat }: SeatView): boolean =>
  typeof move === "string" || wells[seat]?.locked === piece;

function ownWell({ wells, seat, saved, known }: SeatView): BoardView["own"] {
  const { fast: _, ...well } = wells[seat] as WellView;
  return { ...well, saved, known };
}

export const board: Board<Ntris> = {
  catalogues: ["ntris", "ntris-board"],
  view(view): BoardView {
    const { options, played, origin, countdown } = view;
    const wells = view.wells.map(({ rows, piece, score, over, fast, incoming }) => ({
      rows,
      piece,
      score,
      over,
      fast,
      incoming,
    }));
    return { options, played, origin, countdown, wells, own: "seat" in view ? ownWell(view) : null };
  },
  // Every move is an upload. As plain moves, buttons would get round the pace of drops.
  allows: () => false,
};
