import type { Chance } from "../../../kit/rules.ts";
import { type Code, canFlock, DRAW, FLOCK, layCode, MOST_MOVES, PASS } from "../rules/moves.ts";
import { TRIO, victoryOf } from "../rules/play.ts";
import { collectionOf, fenceAt, handOf, type Position } from "../rules/position.ts";
import { BIG_FLOCK, birdsKept, CARDS, KINDS, type Kind, SMALL_FLOCK } from "../species.ts";
import { FENCES } from "../types.ts";

const WEIGHT_BY_COLLECTED = [1, 1, 1.5, 0];
const AMOUNTS = Math.max(...CARDS) + 1;
/** Worths are whole numbers of 1/14,400, so that equal ones tie exactly. */
const UNIT = 14_400;
const NO_CAPTURE_BONUS = 0.05 * UNIT;

const WORTHS = new Int32Array(KINDS * WEIGHT_BY_COLLECTED.length * AMOUNTS);
const worthsAt = (kind: Kind, collected: number): number => (kind * (TRIO + 1) + Math.min(collected, TRIO)) * AMOUNTS;
for (const [kind, small] of SMALL_FLOCK.entries()) {
  for (const [collected, weight] of WEIGHT_BY_COLLECTED.entries()) {
    for (let held = 0; held < AMOUNTS; held++) {
      const flocks = held >= (BIG_FLOCK[kind] as number) && collected < 2 ? 2 : 1;
      const worth = weight * (held >= small ? flocks : 0.5 * (held / small) ** 2);
      WORTHS[worthsAt(kind, collected) + held] = Math.round(worth * UNIT);
    }
  }
}

const places = new Int32Array(KINDS);
const ties = new Uint8Array(MOST_MOVES);

function greedyLay(position: Position, chance: Chance): Code {
  const hand = handOf(position.turn);
  const held = position.speciesIn(hand);
  let cheapest = Number.MAX_SAFE_INTEGER;
  for (let kind = 0; kind < KINDS; kind++) {
    const place = worthsAt(kind, position.count(collectionOf(position.turn), kind)) + position.count(hand, kind);
    places[kind] = place;
    if ((held >> kind) & 1) cheapest = Math.min(cheapest, WORTHS[place] as number);
  }
  let best = -(2 ** 30);
  let tied = 0;
  for (let spot = 0; spot < 2 * FENCES; spot++) {
    const fence = spot >> 1;
    let absent = held;
    let gain = 0;
    for (let depth = 0; depth < position.width(fence); depth++) {
      const kind = position.perched(fence, (spot & 1) === 1, depth);
      const place = places[kind] as number;
      const worth = WORTHS[place] as number;
      const score = (depth === 0 ? NO_CAPTURE_BONUS : gain) - worth;
      if (score >= best && (held >> kind) & 1) {
        if (score > best) tied = 0;
        best = score;
        ties[tied++] = layCode(kind, spot);
      }
      gain += (WORTHS[place + position.count(fenceAt(fence), kind)] as number) - worth;
      absent &= ~(1 << kind);
    }
    if (NO_CAPTURE_BONUS - cheapest < best) continue;
    for (; absent !== 0; absent &= absent - 1) {
      const kind = 31 - Math.clz32(absent & -absent);
      const score = NO_CAPTURE_BONUS - (WORTHS[places[kind] as number] as number);
      if (score < best) continue;
      if (score > best) tied = 0;
      best = score;
      ties[tied++] = layCode(kind, spot);
    }
  }
  return ties[tied === 1 ? 0 : Math.floor(chance.fraction() * tied)] as Code;
}

function flockWins(position: Position, kind: Kind): boolean {
  const kept = birdsKept(position.simplified, kind, position.count(handOf(position.turn), kind));
  position.add(collectionOf(position.turn), kind, kept);
  const wins = victoryOf(position, position.turn) !== null;
  position.add(collectionOf(position.turn), kind, -kept);
  return wins;
}

function greedyFlock(position: Position): Code {
  let move = PASS;
  let best = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    if (!canFlock(position, kind)) continue;
    if (flockWins(position, kind)) return FLOCK + kind;
    const collected = position.count(collectionOf(position.turn), kind);
    const worth = WORTHS[worthsAt(kind, collected) + position.count(handOf(position.turn), kind)] as number;
    if (worth > best) move = FLOCK + kind;
    best = Math.max(best, worth);
  }
  return move;
}

/** Plays for the best hand right now, with no thought for the others or for the end of the round. */
export function greedyMove(position: Position, chance: Chance): Code {
  if (position.decision === "lay") return greedyLay(position, chance);
  return position.decision === "draw" ? DRAW : greedyFlock(position);
}
