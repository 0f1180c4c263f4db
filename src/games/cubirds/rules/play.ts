import type { Group } from "../species.ts";
import { type EndReason, FENCES } from "../types.ts";
import { type Board, collectionOf, DISCARDS, handOf, SEEN_IN_DISCARDS, seenInHandOf } from "./board.ts";
import { birdsKept, groupOf, KINDS, type Kind } from "./cards.ts";
import { canDraw, deal, drawCard, HAND_SIZE } from "./deck.ts";
import { blocksCaptured, capturedBy } from "./fences.ts";
import { type Code, canFlock, DRAW, FLOCK, laidEnd, laidFence, laidKind, laidRight } from "./moves.ts";
import { resultOf, victoryOf } from "./victory.ts";

/** Makes a legal move in place, and goes on to the next decision. Real games and searches both play through here. */
export function play(board: Board, move: Code): void {
  if (move < FLOCK) lay(board, move);
  else if (move < DRAW) flock(board, move - FLOCK);
  else if (move === DRAW) draw(board);
  else if (board.decision === "draw") declineDraw(board);
  else endTurn(board);
}

/** Takes all of a species from the hand in turn, for everyone to see. */
function reveal(board: Board, kind: Kind): number {
  board.take(seenInHandOf(board.turn), kind);
  return board.take(handOf(board.turn), kind);
}

function lay(board: Board, move: Code): void {
  const seat = board.turn;
  const kind = laidKind(move);
  const fence = laidFence(move);
  const right = laidRight(move);
  const count = reveal(board, kind);
  const refilled: Group[] | null = board.events && [];
  board.events?.push({
    type: "laid",
    seat,
    birds: groupOf(kind, count),
    fence,
    end: laidEnd(move),
    captured: capturedBy(board, move),
    refilled: refilled as Group[],
  });
  const blocks = blocksCaptured(board, move);
  for (let block = 0; block < blocks; block++) {
    const captive = board.perched(fence, right, 0);
    const captives = board.unperch(fence, right);
    board.add(handOf(seat), captive, captives);
    board.add(seenInHandOf(seat), captive, captives);
  }
  board.perch(fence, right, kind, count);
  refill(board, fence, right, refilled);
  if (blocks === 0 && canDraw(board, 1)) board.decision = "draw";
  else offerFlock(board);
}

/** Notes the new birds in `refilled`, in the order drawn. */
function refill(board: Board, fence: number, right: boolean, refilled: Group[] | null): void {
  while (board.width(fence) < 2 && canDraw(board, 1)) {
    const card = drawCard(board);
    board.perch(fence, right, card, 1);
    if (refilled === null) continue;
    const last = refilled.at(-1);
    if (last && board.width(fence) < 2) last.count++;
    else refilled.push(groupOf(card, 1));
  }
}

function draw(board: Board): void {
  const count = canDraw(board, 2) ? 2 : 1;
  board.events?.push({ type: "drew", seat: board.turn, count });
  deal(board, board.turn, count);
  offerFlock(board);
}

function declineDraw(board: Board): void {
  board.events?.push({ type: "declinedDraw", seat: board.turn });
  offerFlock(board);
}

function offerFlock(board: Board): void {
  for (let kind = 0; kind < KINDS; kind++) {
    if (canFlock(board, kind)) {
      board.decision = "flock";
      return;
    }
  }
  endTurn(board);
}

function flock(board: Board, kind: Kind): void {
  const count = reveal(board, kind);
  const kept = birdsKept(board.simplified, kind, count);
  board.add(collectionOf(board.turn), kind, kept);
  board.add(DISCARDS, kind, count - kept);
  board.add(SEEN_IN_DISCARDS, kind, count - kept);
  board.events?.push({ type: "flocked", seat: board.turn, birds: groupOf(kind, count), kept });
  endTurn(board);
}

function endTurn(board: Board): void {
  board.decision = "lay";
  const ending = victoryOf(board, board.turn) ?? unfilledFence(board);
  if (ending !== null) endGame(board, ending);
  else if (board.size(handOf(board.turn)) > 0) passTurn(board);
  else if (board.simplified) newHand(board);
  else newRound(board);
}

function unfilledFence(board: Board): EndReason | null {
  for (let fence = 0; fence < FENCES; fence++) if (board.width(fence) < 2) return "fenceUnfilled";
  return null;
}

function passTurn(board: Board): void {
  board.turn = board.turn + 1 === board.seats ? 0 : board.turn + 1;
  board.turnsPlayed++;
}

function newHand(board: Board): void {
  if (canDraw(board, HAND_SIZE)) {
    board.events?.push({ type: "newHand", seat: board.turn });
    deal(board, board.turn, HAND_SIZE);
    passTurn(board);
  } else endGame(board, "dealShort");
}

function newRound(board: Board): void {
  let needed = HAND_SIZE * board.seats;
  if (board.options.reshuffle) for (let seat = 0; seat < board.seats; seat++) needed -= board.size(handOf(seat));
  if (!canDraw(board, needed)) {
    endGame(board, "dealShort");
    return;
  }
  for (let seat = 0; seat < board.seats; seat++) {
    for (let kind = 0; kind < KINDS; kind++) {
      board.add(DISCARDS, kind, board.take(handOf(seat), kind));
      board.add(SEEN_IN_DISCARDS, kind, board.take(seenInHandOf(seat), kind));
    }
  }
  board.round++;
  board.turnsPlayed++;
  board.events?.push({ type: "newRound", seat: board.turn, round: board.round });
  for (let seat = 0; seat < board.seats; seat++) deal(board, seat, HAND_SIZE);
}

function endGame(board: Board, reason: EndReason): void {
  board.ending = reason;
  board.events?.push({ type: "ended", reason, winners: resultOf(board)?.winners ?? [] });
}
