import { BIRDS, type Group, SPECIES, type Species } from "../species.ts";

/** A species as its place in `SPECIES`. */
export type Kind = number;
export const KINDS = SPECIES.length;

export const CARDS = Uint8Array.from(SPECIES, (species) => BIRDS[species].cards);
export const SMALL_FLOCK = Uint8Array.from(SPECIES, (species) => BIRDS[species].smallFlock);
export const BIG_FLOCK = Uint8Array.from(SPECIES, (species) => BIRDS[species].bigFlock);
export const ALL_CARDS = CARDS.reduce((sum, count) => sum + count);

/** One letter for each species. Stored games and buttons hold these, so they never change. */
export const LETTERS = "fotdpmwr";

export const kindOf = (species: Species): Kind => SPECIES.indexOf(species);
export const speciesOf = (kind: Kind): Species => SPECIES[kind] as Species;
export const groupOf = (kind: Kind, count: number): Group => ({ species: speciesOf(kind), count });

/** How many birds a flock of `count` cards adds to a collection. */
export function birdsKept(simplified: boolean, kind: Kind, count: number): 0 | 1 | 2 {
  if (count < (SMALL_FLOCK[kind] as number)) return 0;
  return simplified || count < (BIG_FLOCK[kind] as number) ? 1 : 2;
}
