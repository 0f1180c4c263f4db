import { expect, test } from "vitest";
import { SPECIES } from "../../../src/games/cubirds/species.ts";
import { TEXTS } from "../../../src/games/cubirds/texts/index.ts";
import { endsLike, fenceLike, speciesLike } from "../../../src/games/cubirds/typed.ts";

const spellings = (name: string) => [
  name,
  ` ${name.toUpperCase()}\u00a0`,
  name.normalize("NFD"),
  name.normalize("NFD").replace(/\p{M}/gu, ""),
  name.replace(/[- ]/g, "  "),
  `${name} ×2 · 4/6`,
  `3 ${name} → 1`,
];

test.each(SPECIES)("every name of %s is understood however it is typed", (species) => {
  const names = [species, ...Object.values(TEXTS).flatMap((texts) => texts.species[species])];
  for (const typed of names.flatMap(spellings)) expect(speciesLike(typed), typed).toEqual([species]);
});

test("ends and fences are understood in every language", () => {
  expect(["L", "Izquierda", "esq", "left: +1 owl"].map(endsLike)).toEqual(Array(4).fill(["left"]));
  expect(["r", "DERECHA", "direita", "d"].map(endsLike)).toEqual(Array(4).fill(["right"]));
  expect([" 2 ", "#2", "Valla 2 · izquierda: +1 pato", "２"].map(fenceLike)).toEqual([1, 1, 1, 1]);
});
