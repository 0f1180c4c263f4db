import type { Display } from "../../../kit/game.ts";
import { remembered } from "../../../kit/rules.ts";
import { capitalised, catalogue, commaList, type Language, listOf, type Texts } from "../../../kit/texts.ts";
import { cardsIn, type Group, kindOf, type Species } from "../species.ts";
import type { Options } from "../types.ts";

export const TEXTS = catalogue("cubirds");

/** More birds of one species than this are counted instead of shown one by one. */
const MOST_EMOJIS = 3;

export function describeOptions({ rules, reshuffle }: Options, language: Language): string {
  const t = TEXTS.in(language);
  return `${t(`rule-set-${rules}`)} · ${t(reshuffle ? "reshuffle-on" : "reshuffle-off")}`;
}

/** By language, then by count and species. A screen names dozens of groups. */
const SAID = remembered(
  (): Record<"noun" | "birds" | "birds-object", string[]> => ({ noun: [], birds: [], "birds-object": [] }),
);

/** The form after this number is the plural, and in Slavic languages the genitive, which "a flock of" takes. */
const MANY = 100;

/** Birds in one reader's language and display, at several lengths. */
export class Phrases {
  readonly t: Texts<"cubirds">;
  readonly language: Language;
  private readonly said: ReturnType<typeof SAID>;

  constructor(private readonly look: Display) {
    this.t = TEXTS.in(look.language);
    this.language = look.language;
    this.said = SAID(look.language);
  }

  /** "owl" or "owls". */
  noun(species: Species, count: number): string {
    const index = count * 8 + kindOf(species);
    this.said.noun[index] ??= this.t(`species-${species}`, { count });
    return this.said.noun[index];
  }

  /** "owls", with no number. */
  plural(species: Species): string {
    return this.noun(species, MANY);
  }

  /** "Owl". */
  name(species: Species): string {
    return capitalised(this.language, this.noun(species, 1));
  }

  /** "2 owls", which stays on one line. */
  group({ species, count }: Group, form: "birds" | "birds-object" = "birds"): string {
    const [said, index] = [this.said[form], count * 8 + kindOf(species)];
    said[index] ??= this.t(form, { count, species, name: this.noun(species, count) });
    return said[index];
  }

  /** The same as what someone lays, captures or flocks. */
  object(group: Group): string {
    return this.group(group, "birds-object");
  }

  /** "2 owls and 1 duck", as what someone captures. */
  sentence(groups: readonly Group[]): string {
    return listOf(
      this.look.language,
      groups.map((group) => this.object(group)),
    );
  }

  /** "2 owls, 1 duck". */
  readonly words = (groups: readonly Group[]): string =>
    commaList(
      this.language,
      groups.map((group) => this.group(group)),
    ) || this.t("table-empty");

  /** "2 owl, duc", for when nothing longer fits. */
  readonly clipped = (groups: readonly Group[]): string =>
    commaList(
      this.language,
      groups.map(({ species, count }) => {
        const name = this.noun(species, 1).slice(0, 3).trim();
        return count > 1 ? this.t("birds", { count, name }) : name;
      }),
    ) || this.t("table-empty");

  /** "3". */
  readonly total = (groups: readonly Group[]): string => String(cardsIn(groups));

  /** A line of emojis, or words where there are none. */
  readonly line = (groups: readonly Group[]): string => this.emojis(groups, MOST_EMOJIS) ?? this.words(groups);

  /** The shortest that still names every bird. */
  readonly brief = (groups: readonly Group[]): string => this.emojis(groups, 1) ?? this.clipped(groups);

  emoji(species: Species): string | undefined {
    return this.look.pictures ? this.look.app.emojiText(species) : undefined;
  }

  private emojis(groups: readonly Group[], most: number): string | undefined {
    if (groups.length === 0 || groups.some(({ species }) => !this.emoji(species))) return undefined;
    const counted = ({ species, count }: Group): string =>
      most > 1 ? `${this.emoji(species)}×${count}` : `${count}${this.emoji(species)}`;
    return groups
      .map((group) => (group.count > most ? counted(group) : this.emoji(group.species)?.repeat(group.count)))
      .join(" ");
  }
}

/** One of the lengths at which `Phrases` names birds. */
export type Naming = (groups: readonly Group[]) => string;
