import { inertText } from "../../kit/screens.ts";
import { fold, type Language, listOf } from "../../kit/texts.ts";
import { TEXTS } from "./screens/phrases.ts";
import { SPECIES, type Species } from "./species.ts";
import { ENDS, type End, FENCES, type Move } from "./types.ts";

export interface TypedLay {
  species: string;
  fence: string;
  side: string;
}

/** Why typed text names no move, in the player's language. */
interface Unclear {
  why: string;
}

/** In every language: the singular, the plural, and what else people call the bird. */
const speciesNames = (species: Species): string[] => [
  ...[1, 2].flatMap((count) => TEXTS.all(`species-${species}`, { count })),
  ...TEXTS.all(`other-names-${species}`).flatMap((names) => names.split(",")),
];

/**
 * Finds what has a name that starts as typed. A suggestion's label, whose name is followed by "×", ":" or "→", also
 * counts. The names are read at the first use, since they load every language.
 */
function finder<T>(things: readonly T[], namesOf: (thing: T) => string[]): (typed: string) => T[] {
  let names: string[][] | undefined;
  return (typed) => {
    names ??= things.map((thing) => namesOf(thing).map(fold));
    const start = fold(typed.split(/[×:→]/)[0] ?? "").replace(/^\d+(?=\p{L})/u, "");
    return things.filter((_, index) => names?.[index]?.some((name) => name.startsWith(start)));
  };
}

export const speciesLike = finder(SPECIES, speciesNames);

export const endsLike = finder(ENDS, (end: End) => TEXTS.all(`end-${end}`));

/** Counted from 0, and out of range unless the text's first number names a fence. */
export const fenceLike = (typed: string): number =>
  Number(typed.normalize("NFKC").match(/-?\d+([.,]\d+)?/)?.[0] ?? 0) - 1;

function readSpecies(text: string, language: Language): Species | Unclear {
  const meant = speciesLike(text);
  if (meant.length === 1) return meant[0] as Species;
  const t = TEXTS.in(language);
  const typed = inertText(text);
  const offered = meant.length > 0 ? meant : SPECIES;
  const names = listOf(
    language,
    offered.map((species) => t(`species-${species}`, { count: 1 })),
  );
  return offered.length < SPECIES.length
    ? { why: t("refusal-ambiguous-species", { typed, matches: names }) }
    : { why: t("refusal-unknown-species", { typed, known: names }) };
}

export function readLay(typed: TypedLay, language: Language): Move | Unclear {
  const t = TEXTS.in(language);
  const species = readSpecies(typed.species, language);
  if (typeof species !== "string") return species;
  const fence = fenceLike(typed.fence);
  if (!Number.isInteger(fence) || fence < 0 || fence >= FENCES) return { why: t("refusal-no-such-fence") };
  const [end, otherEnd] = endsLike(typed.side);
  if (!end || otherEnd) return { why: t("refusal-unknown-end", { typed: inertText(typed.side) }) };
  return { type: "lay", species, fence, end };
}

export function readFlock(typed: string, language: Language): Move | Unclear {
  const species = readSpecies(typed, language);
  return typeof species === "string" ? { type: "flock", species } : species;
}
