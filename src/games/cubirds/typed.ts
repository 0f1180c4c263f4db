import { remembered } from "../../kit/rules.ts";
import { inertText } from "../../kit/screens.ts";
import { fold, type Language, listOf, meaningsOf } from "../../kit/texts.ts";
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

type Names<T> = (thing: T, language: Language) => string[];

const usualNames: Names<Species> = (species, language) =>
  [1, 2, 5].map((count) => TEXTS.in(language)(`species-${species}`, { count }));

const otherNames: Names<Species | End> = (thing, language) =>
  TEXTS.in(language)(`other-names-${thing}`).split(/[,、，]/);

/** As a screen counts them, with any measure word and case. */
const countedNames: Names<Species> = (species, language) =>
  [1, 2, 5].flatMap((count) => {
    const t = TEXTS.in(language);
    const values = { count, species, name: t(`species-${species}`, { count }) };
    return [t("birds", values), t("birds-object", values)];
  });

const uncounted = (text: string): string => fold(text).replace(/\d/g, "");

/**
 * Finds what has a name that starts as typed, by each kind of name in turn. A suggestion's label also counts, with a
 * number by the name or a remark after it.
 */
function finder<T>(things: readonly T[], ...kinds: Names<T>[]): (typed: string, language: Language) => T[] {
  const namesIn = remembered((language) =>
    kinds.map((kind) => things.map((thing) => kind(thing, language).map(uncounted))),
  );
  return (typed, language) => {
    const start = uncounted(typed.split(/[×:：→(（]/)[0] ?? "");
    const fitting = (names: string[][]): T[] =>
      things.filter((_, index) => names[index]?.some((name) => name.startsWith(start)));
    const meant = meaningsOf(
      language,
      (each) =>
        namesIn(each)
          .map(fitting)
          .find((found) => found.length > 0) ?? [],
    );
    return things.filter((thing) => meant.includes(thing));
  };
}

export const speciesLike = finder<Species>(SPECIES, usualNames, otherNames, countedNames);

export const endsLike = finder<End>(ENDS, (end, language) => [TEXTS.in(language)(`end-${end}`)], otherNames);

/** Counted from 0, and out of range unless the text's first number names a fence. */
export const fenceLike = (typed: string): number =>
  Number(typed.normalize("NFKC").match(/-?\d+([.,]\d+)?/)?.[0] ?? 0) - 1;

function readSpecies(text: string, language: Language): Species | Unclear {
  const meant = speciesLike(text, language);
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
  const [end, otherEnd] = endsLike(typed.side, language);
  if (!end || otherEnd) return { why: t("refusal-unknown-end", { typed: inertText(typed.side) }) };
  return { type: "lay", species, fence, end };
}

export function readFlock(typed: string, language: Language): Move | Unclear {
  const species = readSpecies(typed, language);
  return typeof species === "string" ? { type: "flock", species } : species;
}
