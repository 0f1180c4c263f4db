import type { Seat } from "../../../kit/rules.ts";
import { SPECIES_TO_WIN, TRIO } from "../rules/play.ts";
import {
  collectionOf,
  fenceAt,
  MAX_SEATS,
  type Pile,
  type Position,
  SEEN_IN_DISCARDS,
  seenInHandOf,
} from "../rules/position.ts";
import { CARDS, KINDS, type Kind } from "../species.ts";
import { FENCES } from "../types.ts";

/** A fence as a lay left it, with one species, before chance refilled it. */
export interface BareFence {
  fence: number;
  kind: Kind;
  count: number;
}

export const SHAPES = SPECIES_TO_WIN * (2 * TRIO + 1);

// What the latest reads found. A search judges too many positions to allocate for each.
export const perched = new Uint8Array(FENCES * KINDS);
/** A bit for each species on a fence. */
export const fenceSpecies = new Uint8Array(FENCES);
/** For each seat, a number below `SHAPES` for its progress towards both ways of winning. */
export const shapes = new Uint8Array(MAX_SEATS);
export const unseen = new Uint8Array(KINDS);
export const fenceUnseen = new Uint8Array(FENCES);

export function readFences(position: Position, bare: BareFence | null): void {
  for (let fence = 0; fence < FENCES; fence++) {
    let species = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      let count = position.count(fenceAt(fence), kind);
      if (bare !== null && bare.fence === fence) count = bare.kind === kind ? bare.count : 0;
      perched[fence * KINDS + kind] = count;
      species |= (-count >>> 31) << kind;
    }
    fenceSpecies[fence] = species;
  }
}

/** Notes how far each collection is from both ways of winning, and tells by how many birds `seat` leads. */
export function readCollections(position: Position, seat: Seat): number {
  let own = 0;
  let best = 0;
  for (let player = 0; player < position.seats; player++) {
    let species = 0;
    let birds = 0;
    let first = 0;
    let second = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      const count = position.count(collectionOf(player), kind);
      birds += count;
      species += -count >>> 31;
      second = Math.max(second, Math.min(first, count));
      first = Math.max(first, count);
    }
    const trios = Math.min(first, TRIO) + Math.min(second, TRIO);
    shapes[player] = Math.min(species, SPECIES_TO_WIN - 1) * (2 * TRIO + 1) + trios;
    if (player === seat) own = birds;
    else best = Math.max(best, birds);
  }
  return own - best;
}

/** Notes how many cards are unseen: of each species, and of the species on each fence. Tells their total. */
export function readUnseen(position: Position, seat: Seat, ownHand: Pile): number {
  let total = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    let left = (CARDS[kind] as number) - position.count(SEEN_IN_DISCARDS, kind);
    for (let fence = 0; fence < FENCES; fence++) left -= perched[fence * KINDS + kind] as number;
    for (let player = 0; player < position.seats; player++) {
      left -=
        position.count(collectionOf(player), kind) +
        position.count(player === seat ? ownHand : seenInHandOf(player), kind);
    }
    unseen[kind] = left;
    total += left;
  }
  for (let fence = 0; fence < FENCES; fence++) {
    let sum = 0;
    for (let rest = fenceSpecies[fence] as number; rest !== 0; rest &= rest - 1) {
      sum += unseen[31 - Math.clz32(rest & -rest)] as number;
    }
    fenceUnseen[fence] = sum;
  }
  return total;
}
