import { type APIComponentInContainer, type APISelectMenuOption, ComponentType } from "discord.js";
import {
  type Button,
  type ButtonLook,
  button,
  clip,
  LIMITS,
  menu,
  type PrivateScreen,
  row,
  small,
  text,
} from "../../discord/screen.ts";
import { inertText } from "../../discord/user-text.ts";
import type { Visit } from "../../discord/visit.ts";
import type { Tabletop } from "../../tables/tabletop.ts";
import { type Language, numberIn } from "../../texts/catalogue.ts";
import type { Draft } from "../ledger/draft.ts";
import { OVERALL } from "../model/career.ts";
import { NAME_UNITS } from "../model/names.ts";
import type { Profile } from "../profiles.ts";
import { type ButtonLabel, PLAYER_TEXTS, type PlayerTexts } from "../texts/index.ts";

export const ACCENT = 0xffc531;

const LINKS = {
  profile: ["profile:own", "👤"],
  stats: ["stats:own", "📊"],
  history: ["stats:history", "🎞️"],
  "server-stats": ["stats:server", "🏠"],
  ranking: ["ranking:page", "🏆"],
  achievements: ["achievements:page", "🏅"],
  settings: ["settings:own", "⚙️"],
} as const;

export type Components = APIComponentInContainer[];

export interface Page {
  /** From 0. */
  index: number;
  count: number;
  start: number;
  end: number;
}

/** `wanted` is untrusted, and the list may have shrunk since it was drawn. */
export function pageOf(wanted: string | number | undefined, items: number, size: number): Page {
  const count = Math.max(1, Math.ceil(items / size));
  const index = Math.min(count - 1, Math.max(0, Math.trunc(Number(wanted)) || 0));
  return { index, count, start: index * size, end: Math.min(items, (index + 1) * size) };
}

export const shownName = (profile: Profile): string => inertText(profile.handle ?? profile.name, NAME_UNITS);

export const section = (accessory: Button, ...lines: Parameters<typeof text>): APIComponentInContainer => ({
  type: ComponentType.Section,
  components: [text(...lines)],
  accessory,
});

/** A menu that shows which option is in force. */
export const picker = (
  id: string,
  placeholder: string,
  options: APISelectMenuOption[],
  chosen: string,
): APIComponentInContainer =>
  menu(
    id,
    placeholder,
    options.map((option) => ({
      ...option,
      label: clip(option.label, LIMITS.choice),
      default: option.value === chosen,
    })),
  );

/** One server's records as one reader is about to see them. */
export class Desk {
  readonly texts: PlayerTexts;

  constructor(
    readonly visit: Visit,
    readonly draft: Draft,
    readonly language: Language = visit.language,
  ) {
    this.texts = PLAYER_TEXTS.in(language);
  }

  /** Nothing in the server's records changes while `draw` runs. */
  static read<T>(visit: Visit, draw: (desk: Desk) => T | Promise<T>): Promise<T> {
    return visit.roost.ledger.run(visit.scope, async (draft) => draw(new Desk(visit, draft)));
  }

  get user(): string {
    return this.visit.interaction.user.id;
  }

  get games(): readonly Tabletop[] {
    return this.visit.roost.tabletops.all;
  }

  /** Nothing for all games together, or for an id that is no game's. */
  game(id: string | undefined): Tabletop | undefined {
    return this.games.find((game) => game.id === id);
  }

  titleOf(game: Tabletop | undefined): string {
    return game ? `${game.emoji} ${game.title(this.language)}` : `🎲 ${this.texts("all-games")}`;
  }

  number(value: number): string {
    return numberIn(this.language, value);
  }

  button(id: string, label: ButtonLabel, look?: ButtonLook): Button {
    return button(id, this.texts(`button-${label}`), look);
  }

  /** Leads to one of the reader's own screens. */
  link(to: keyof typeof LINKS, ...details: string[]): Button {
    const [id, emoji] = LINKS[to];
    return this.button([id, ...details].join(":"), to, { emoji });
  }

  gameOptions(games: readonly Tabletop[]): APISelectMenuOption[] {
    return games.map(({ id, title, emoji }) => ({ value: id, label: title(this.language), emoji: { name: emoji } }));
  }

  gameMenu(id: string, chosen: Tabletop | undefined): APIComponentInContainer {
    const all = { value: OVERALL, label: this.texts("all-games"), emoji: { name: "🎲" } };
    return picker(id, this.texts("choose-game"), [all, ...this.gameOptions(this.games)], chosen?.id ?? OVERALL);
  }

  /** Nothing for a list of one page. A button's id is `id`, then its page. */
  pager(id: string, { index, count }: Page): Components {
    if (count === 1) return [];
    return [
      text(small(this.texts("page", { page: index + 1, pages: count }))),
      row(
        this.button(`${id}:${index - 1}`, "previous", { emoji: "◀️", disabled: index === 0 }),
        this.button(`${id}:${index + 1}`, "next", { emoji: "▶️", disabled: index === count - 1 }),
      ),
    ];
  }

  screen(components: Components, extras: Partial<PrivateScreen> = {}): PrivateScreen {
    return { audience: "private", accent: ACCENT, components, ...extras };
  }
}
