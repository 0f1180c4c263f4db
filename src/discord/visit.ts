import { type Interaction, PermissionFlagsBits } from "discord.js";
import type { Preferences } from "../players/preferences.ts";
import type { ServerSettings } from "../players/server-settings.ts";
import type { Roost } from "../roost.ts";
import { type Language, languageOf } from "../texts/catalogue.ts";
import type { Look } from "./installation.ts";
import type { Reply } from "./reply.ts";
import { DISCORD_TEXTS } from "./texts.ts";

export interface Person {
  id: string;
  /** As they typed it: pass it through `inertText` or `plainText` before showing it. */
  name: string;
}

/** A server, or a direct-message channel. Nothing stored is shared between scopes. */
export const scopeOf = (interaction: Interaction): string => interaction.guildId ?? `dm${interaction.channelId}`;

/** One interaction, with all that its handler needs. */
export class Visit<I extends Interaction = Interaction> {
  constructor(
    readonly interaction: I,
    readonly reply: Reply,
    readonly roost: Roost,
    public preferences: Preferences,
    public settings: ServerSettings,
  ) {}

  get scope(): string {
    return scopeOf(this.interaction);
  }

  get channel(): string {
    return this.interaction.channelId ?? "";
  }

  get person(): Person {
    const { member, user } = this.interaction;
    const nickname = member && ("nickname" in member ? member.nickname : member.nick);
    return { id: user.id, name: nickname ?? user.displayName };
  }

  /** Read from this very interaction, so a permission that was taken away is gone at once. */
  get isAdmin(): boolean {
    return this.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
  }

  get language(): Language {
    return this.preferences.language ?? languageOf(this.interaction.locale);
  }

  get serverLanguage(): Language {
    const { guildLocale } = this.interaction;
    return this.settings.language ?? (guildLocale ? languageOf(guildLocale) : this.language);
  }

  /** How this person's private screens are drawn. */
  get look(): Look {
    const mayAttach = !this.interaction.guildId || this.interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
    return { app: this.roost.app, language: this.language, pictures: mayAttach && !this.preferences.textOnly };
  }

  tellOutdated(): Promise<unknown> {
    return this.reply.tell(DISCORD_TEXTS.in(this.language)("outdated", { help: this.roost.app.mention("help") }));
  }
}
