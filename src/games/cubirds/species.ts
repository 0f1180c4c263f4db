/** Rarest first. */
export const SPECIES = ["flamingo", "owl", "toucan", "duck", "parrot", "magpie", "warbler", "robin"] as const;
export type Species = (typeof SPECIES)[number];

export interface Bird {
  cards: number;
  smallFlock: number;
  bigFlock: number;
}

export const BIRDS: Readonly<Record<Species, Bird>> = {
  flamingo: { cards: 7, smallFlock: 2, bigFlock: 3 },
  owl: { cards: 10, smallFlock: 3, bigFlock: 4 },
  toucan: { cards: 10, smallFlock: 3, bigFlock: 4 },
  duck: { cards: 13, smallFlock: 4, bigFlock: 6 },
  parrot: { cards: 13, smallFlock: 4, bigFlock: 6 },
  magpie: { cards: 17, smallFlock: 5, bigFlock: 7 },
  warbler: { cards: 20, smallFlock: 6, bigFlock: 9 },
  robin: { cards: 20, smallFlock: 6, bigFlock: 9 },
};

/** Cards of one species that lie together. */
export interface Group {
  species: Species;
  count: number;
}

export const cardsIn = (groups: readonly Group[]): number => groups.reduce((sum, group) => sum + group.count, 0);

export const countOf = (groups: readonly Group[], species: Species): number =>
  groups.find((group) => group.species === species)?.count ?? 0;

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
