import type { Seat } from "../../../kit/rules.ts";
import { HAND_SIZE, TRIO } from "../rules/play.ts";
import { collectionOf, fenceAt, handOf, MAX_SEATS, type Position, seenInHandOf } from "../rules/position.ts";
import { BIG_FLOCK, KINDS } from "../species.ts";
import { FENCES } from "../types.ts";
import {
  type BareFence,
  fenceSpecies,
  fenceUnseen,
  perched,
  readCollections,
  readFences,
  readUnseen,
  SHAPES,
  shapes,
  unseen,
} from "./survey.ts";

/** How a turn stands when it is judged: over, about to draw two cards, or over with a new hand yet to be seen. */
export const DONE = 0;
export const DRAWING = 1;
export const DEALT = 2;
export type Stage = typeof DONE | typeof DRAWING | typeof DEALT;

// Species with the same numbers share their weights.
const BIG_FLOCKS = [...new Set(BIG_FLOCK)];
const FAMILY = BIG_FLOCK.map((big) => BIG_FLOCKS.indexOf(big));
const levelsOf = (families: number): number => BIG_FLOCKS.slice(0, families).reduce((sum, big) => sum + big + 1, 0);
const FIRST_LEVEL = FAMILY.map(levelsOf);

const COLLECTED = TRIO + 1;
const HOLDINGS = levelsOf(BIG_FLOCKS.length) * COLLECTED;
const AMOUNTS = 12;
const VARIETIES = 6;
const HANDS = VARIETIES * AMOUNTS;

let rowsSoFar = 0;
function table(rows: number): number {
  rowsSoFar += rows;
  return rowsSoFar - rows;
}

// The stored weights follow this layout: any change here needs new training.
// Facts about one species.
const OWN = table(2 * HOLDINGS);
const OWN_AFTER_CAPTURE = table(HOLDINGS);
const OWN_NEED = table(SHAPES * COLLECTED);
const NEXT = table(HOLDINGS);
const NEXT_AFTER_SURE_CAPTURE = table(HOLDINGS);
const NEXT_AFTER_LIKELY_CAPTURE = table(HOLDINGS);
const NEXT_AFTER_POSSIBLE_CAPTURE = table(HOLDINGS);
const NEXT_NEED = table(SHAPES * COLLECTED);
const LATER = table(HOLDINGS);
const LATER_NEED = table(SHAPES * COLLECTED);
const ON_FENCES = table(BIG_FLOCKS.length * AMOUNTS);
const UNSEEN = table(BIG_FLOCKS.length * AMOUNTS);
const TEMPO = table(3 * AMOUNTS);
// Facts about the whole table.
const STAGE = table(3 * 2 * (KINDS + 1));
const OWN_HAND = table(HANDS);
const OWN_SHAPE = table(SHAPES);
const RIVAL_HAND = table(2 * HANDS);
const RIVAL_SHAPE = table(2 * SHAPES);
const SEATS = table(MAX_SEATS + 1);
const DECK = table(25);
const LEAD = table(5 * 9);
export const FEATURE_ROWS = rowsSoFar;

export const factsPerSpecies = (seats: number): number => 7 + 2 * seats;
export const factsInAll = (seats: number): number => KINDS * factsPerSpecies(seats) + 4 + 2 * seats;
export const MOST_FACTS = factsInAll(MAX_SEATS);

const amount = (count: number): number => Math.min(count, AMOUNTS - 1);
const holding = (kind: number, cards: number, collected: number): number =>
  ((FIRST_LEVEL[kind] as number) + Math.min(cards, BIG_FLOCK[kind] as number)) * COLLECTED + collected;
const BITS = Uint8Array.from({ length: 1 << KINDS }, (_, set) => set.toString(2).replaceAll("0", "").length);
const handRow = (species: number, cards: number): number =>
  Math.min(BITS[species] as number, VARIETIES - 1) * AMOUNTS + amount(cards);

/** For each number of hidden cards in a hand: the share of the unseen cards that it holds one of with this chance. */
const sharesFor = (chance: number): Float64Array =>
  Float64Array.from({ length: AMOUNTS }, (_, hidden) => 1 - (1 - chance) ** (1 / hidden));
const LIKELY = sharesFor(0.6);
const POSSIBLE = sharesFor(0.25);

/**
 * Lists what `seat` knows at the end of its turn, as rows of the network: the facts of each species, then those of the
 * table. Cards that chance has only just turned up are left out: a new hand, and the refill of a `bare` fence.
 */
export function describe(
  position: Position,
  seat: Seat,
  stage: Stage,
  bare: BareFence | null,
  facts: Uint16Array,
): void {
  const { seats } = position;
  readFences(position, bare);
  const lead = readCollections(position, seat);
  const ownShape = shapes[seat] as number;
  const next = seat + 1 === seats ? 0 : seat + 1;
  const ownHand = stage === DEALT ? seenInHandOf(seat) : handOf(seat);
  const ownSpecies = position.speciesIn(ownHand);
  const nextSpecies = position.speciesIn(seenInHandOf(next));
  const nextHidden = position.size(handOf(next)) - position.size(seenInHandOf(next));
  const allUnseen = readUnseen(position, seat, ownHand);
  const likely = allUnseen * (LIKELY[amount(nextHidden)] as number);
  const possible = allUnseen * (POSSIBLE[amount(nextHidden)] as number);
  let at = 0;

  for (let kind = 0; kind < KINDS; kind++) {
    let onFences = 0;
    let ownCapture = 0;
    let sureCapture = 0;
    let likelyCapture = 0;
    let possibleCapture = 0;
    for (let fence = 0; fence < FENCES; fence++) {
      const count = perched[fence * KINDS + kind] as number;
      if (count === 0) continue;
      // Any other species on the fence captures this one, from one end or the other.
      const captors = (fenceSpecies[fence] as number) & ~(1 << kind);
      const unseenCaptors = (fenceUnseen[fence] as number) - (unseen[kind] as number);
      const sure = (captors & nextSpecies) !== 0;
      onFences += count;
      if ((captors & ownSpecies) !== 0) ownCapture = Math.max(ownCapture, count);
      if (sure) sureCapture = Math.max(sureCapture, count);
      if (sure || unseenCaptors >= likely) likelyCapture = Math.max(likelyCapture, count);
      if (sure || captors === 0 || unseenCaptors >= possible) possibleCapture = Math.max(possibleCapture, count);
    }
    const held = position.count(ownHand, kind);
    const collected = Math.min(position.count(collectionOf(seat), kind), TRIO);
    facts[at++] = OWN + (stage === DRAWING ? HOLDINGS : 0) + holding(kind, held, collected);
    facts[at++] = OWN_AFTER_CAPTURE + holding(kind, held + ownCapture, collected);
    facts[at++] = OWN_NEED + ownShape * COLLECTED + collected;
    for (let rival = next; rival !== seat; rival = rival + 1 === seats ? 0 : rival + 1) {
      const theirs = position.count(seenInHandOf(rival), kind);
      const kept = Math.min(position.count(collectionOf(rival), kind), TRIO);
      facts[at++] = (rival === next ? NEXT : LATER) + holding(kind, theirs, kept);
      facts[at++] = (rival === next ? NEXT_NEED : LATER_NEED) + (shapes[rival] as number) * COLLECTED + kept;
      if (rival !== next) continue;
      facts[at++] = NEXT_AFTER_SURE_CAPTURE + holding(kind, theirs + sureCapture, kept);
      facts[at++] = NEXT_AFTER_LIKELY_CAPTURE + holding(kind, theirs + likelyCapture, kept);
      facts[at++] = NEXT_AFTER_POSSIBLE_CAPTURE + holding(kind, theirs + possibleCapture, kept);
    }
    const family = (FAMILY[kind] as number) * AMOUNTS;
    facts[at++] = ON_FENCES + family + amount(onFences);
    facts[at++] = UNSEEN + family + (((unseen[kind] as number) + 1) >> 1);
    facts[at++] = TEMPO + stage * AMOUNTS + amount(nextHidden);
  }

  facts[at++] = STAGE + (2 * stage + (bare === null ? 0 : 1)) * (KINDS + 1) + (BITS[ownSpecies] as number);
  facts[at++] = OWN_HAND + handRow(ownSpecies, position.size(ownHand) >> 1);
  facts[at++] = OWN_SHAPE + ownShape;
  for (let rival = next; rival !== seat; rival = rival + 1 === seats ? 0 : rival + 1) {
    const later = rival === next ? 0 : 1;
    const hidden = position.size(handOf(rival)) - position.size(seenInHandOf(rival));
    facts[at++] = RIVAL_HAND + later * HANDS + handRow(position.speciesIn(seenInHandOf(rival)), hidden);
    facts[at++] = RIVAL_SHAPE + later * SHAPES + (shapes[rival] as number);
  }
  const endless = position.options.reshuffle;
  // A refill counts as one card, however many it took.
  const deckSize = position.deckSize + (bare === null ? 0 : position.size(fenceAt(bare.fence)) - bare.count - 1);
  const dealsLeft = Math.min(3, Math.floor(deckSize / (HAND_SIZE * (position.simplified ? 1 : seats))));
  facts[at++] = SEATS + seats;
  facts[at++] = DECK + (endless ? 24 : Math.min(23, deckSize >> 2));
  facts[at++] = LEAD + (endless ? 4 : dealsLeft) * 9 + Math.max(-4, Math.min(4, lead)) + 4;
}
