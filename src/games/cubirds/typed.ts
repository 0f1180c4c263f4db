import { fold, LANGUAGES } from "../../texts/catalogue.ts";
import { SPECIES, type Species } from "./species.ts";
import { TEXTS } from "./texts/index.ts";
import { ENDS, type End } from "./types.ts";

/** What else people call these birds. */
const OTHER_NAMES: Partial<Record<Species, string[]>> = {
  flamingo: ["flamingoes"],
  owl: ["búho", "búhos"],
  parrot: ["macaw", "macaws", "guacamaya", "loro", "loros", "papagaio", "papagaios"],
  warbler: ["warbler", "warblers", "curruca", "currucas", "carricero", "rouxinol", "rouxinóis"],
};

const SPECIES_NAMES = SPECIES.map((species): [Species, string[]] => [
  species,
  [...LANGUAGES.flatMap((language) => TEXTS[language].species[species]), ...(OTHER_NAMES[species] ?? [])].map(fold),
]);

const END_NAMES = ENDS.map((end): [End, string[]] => [
  end,
  LANGUAGES.map((language) => fold(TEXTS[language].ends[end])),
]);

/** What has a name that starts as typed. A suggestion's label, whose name is followed by "×", ":" or "→", also counts. */
function meanings<T>(names: [T, string[]][], typed: string): T[] {
  const start = fold(typed.split(/[×:→]/)[0] ?? "").replace(/^\d+(?=\p{L})/u, "");
  return names.filter(([, known]) => known.some((name) => name.startsWith(start))).map(([meaning]) => meaning);
}

export const speciesLike = (typed: string): Species[] => meanings(SPECIES_NAMES, typed);

export const endsLike = (typed: string): End[] => meanings(END_NAMES, typed);

/** Counted from 0, and out of range unless the text's first number names a fence. */
export const fenceLike = (typed: string): number =>
  Number(typed.normalize("NFKC").match(/-?\d+([.,]\d+)?/)?.[0] ?? 0) - 1;
