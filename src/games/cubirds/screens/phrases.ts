import type { Display, Scene } from "../../../kit/game.ts";
import type { Seat } from "../../../kit/rules.ts";
import { catalogue, type Language, listOf, type Texts } from "../../../kit/texts.ts";
import { BIRDS, cardsIn, type Group, type Species } from "../species.ts";
import type { End, Event, Options, PlayerView, PublicView, RuleSet } from "../types.ts";

export const TEXTS = catalogue("cubirds");

/** More birds than this in a row of emojis are counted instead, to stay on one line and within a message. */
const MOST_EMOJIS = 8;

export const flockSizes = (rules: RuleSet, species: Species): string =>
  rules === "standard" ? `${BIRDS[species].smallFlock}/${BIRDS[species].bigFlock}` : `${BIRDS[species].smallFlock}`;

export function describeOptions({ rules, reshuffle }: Options, language: Language): string {
  const t = TEXTS.in(language);
  return `${t(`rule-set-${rules}`)} · ${t(reshuffle ? "reshuffle-on" : "reshuffle-off")}`;
}

/** Birds, fences and progress in one reader's language and display. */
export class Phrases {
  readonly t: Texts<"cubirds">;

  constructor(private readonly look: Display) {
    this.t = TEXTS.in(look.language);
  }

  /** "owl" or "owls". */
  noun(species: Species, count: number): string {
    return this.t(`species-${species}`, { count });
  }

  /** "Owl". */
  name(species: Species): string {
    const noun = this.noun(species, 1);
    return noun.charAt(0).toUpperCase() + noun.slice(1);
  }

  /** "2 owls". */
  group({ species, count }: Group): string {
    return `${count} ${this.noun(species, count)}`;
  }

  /** "2 owls and 1 duck". */
  sentence(groups: readonly Group[]): string {
    return listOf(
      this.look.language,
      groups.map((group) => this.group(group)),
    );
  }

  /** "2 owls, 1 duck". */
  words(groups: readonly Group[]): string {
    return groups.map((group) => this.group(group)).join(", ") || this.t("table-empty");
  }

  end(end: End): string {
    return this.t(`end-${end}`);
  }

  emoji(species: Species): string | undefined {
    return this.look.pictures ? this.look.app.emojiText(species) : undefined;
  }

  /** A line of emojis, or words where there are none. */
  line(groups: readonly Group[]): string {
    if (groups.length === 0 || groups.some(({ species }) => !this.emoji(species))) return this.words(groups);
    const oneByOne = cardsIn(groups) <= MOST_EMOJIS;
    return groups
      .map(({ species, count }) => (oneByOne ? this.emoji(species)?.repeat(count) : `${this.emoji(species)}×${count} `))
      .join("")
      .trim();
  }

  fences(view: PublicView): string[] {
    return view.fences.map((fence, index) => `${this.t("table-fence", { number: index + 1 })}: ${this.words(fence)}`);
  }

  /** How near a collection is to each way of winning. */
  progress({ collection }: PlayerView, rules: RuleSet): string {
    const species = this.t("table-species", { count: collection.length });
    if (rules === "simplified") return species;
    const [best = 0, second = 0] = collection.map(({ count }) => Math.min(3, count)).sort((a, b) => b - a);
    return `${species} · ${this.t("table-trios", { best, second })}`;
  }
}

interface Turn {
  seat: Seat;
  /** What the player did, as parts of one sentence. */
  deeds: string[];
  /** What then happened to everyone. */
  news: string[];
}

function tell(turn: Turn, event: Event, say: Phrases): unknown {
  switch (event.type) {
    case "laid":
      turn.deeds.push(say.t("story-laid", { birds: say.group(event.birds), end: event.end, fence: event.fence + 1 }));
      return (
        event.captured.length > 0 && turn.deeds.push(say.t("story-captured", { birds: say.sentence(event.captured) }))
      );
    case "drew":
      return turn.deeds.push(say.t("story-drew", { count: event.count }));
    case "declinedDraw":
      return turn.deeds.push(say.t("story-declined-draw"));
    case "newHand":
      return turn.deeds.push(say.t("story-new-hand"));
    case "flocked":
      return turn.deeds.push(say.t("story-flocked", { birds: say.group(event.birds), kept: event.kept }));
    case "reshuffled":
      return turn.news.push(say.t("story-reshuffled"));
    case "newRound":
      return turn.news.push(say.t("story-new-round", { round: event.round }));
    case "ended":
      return null;
  }
}

/** One line for each turn whose lay is among the events. */
export function narrate(events: Event[], scene: Scene<PublicView>, wanted: number): string[] {
  const say = new Phrases(scene);
  const turns: Turn[] = [];
  const lays = events.filter(({ type }) => type === "laid");
  const first = lays.at(-wanted);
  for (const event of first ? events.slice(events.indexOf(first)) : events) {
    if (event.type === "laid") turns.push({ seat: event.seat, deeds: [], news: [] });
    const turn = turns.at(-1);
    if (turn) tell(turn, event, say);
  }
  return turns.map(({ seat, deeds, news }) =>
    [`${scene.names[seat]} ${listOf(scene.language, deeds)}.`, ...news].join(" "),
  );
}
