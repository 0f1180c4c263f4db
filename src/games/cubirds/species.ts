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
