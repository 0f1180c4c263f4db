import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIChannel,
  type APIRole,
  ChannelType,
  RESTJSONErrorCodes as Code,
  type Interaction,
  type REST,
  Routes,
} from "discord.js";
import { Recent } from "../recent.ts";
import { type Clock, HOUR, SECOND } from "../time/clock.ts";
import { errorCode, type Messages, unless } from "./messages.ts";
import { type PublicScreen, plainText } from "./screen.ts";

export const NEEDED_FOR_THREADS = [
  "ViewChannel",
  "SendMessages",
  "CreatePublicThreads",
  "SendMessagesInThreads",
] as const;
const LONGEST_WAIT = 6 * SECOND;
const NAME_LENGTH = 100;
/** Each refusal counts towards Discord's ban, so closed DMs are left alone for this long. */
const CLOSED_FOR = HOUR;

/** The same parts give the same nonce, of the length that Discord takes. */
export const nonceOf = (...parts: (string | number | undefined)[]): string =>
  createHash("sha256").update(parts.join(" ")).digest("base64url").slice(0, 25);

/** The channel in which a thread would open for an interaction; null where there can be none. */
export function threadParentOf({ guild, channel }: Interaction): string | null {
  const parent = channel?.isThread() ? channel.parent : channel;
  const takesThreads = parent?.type === ChannelType.GuildText || parent?.type === ChannelType.GuildAnnouncement;
  return guild && takesThreads ? parent.id : null;
}

const REFUSALS: readonly (number | undefined)[] = [
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.UnknownGuild,
  Code.MaximumActiveThreads,
  Code.MaximumNumberOfGuildRolesReached,
  Code.MessageWasBlockedByAutomaticModeration,
];

/** Discord said no, and will until an admin changes something. */
export const isForbidden = (error: unknown): boolean => REFUSALS.includes(errorCode(error));

/** What the bot makes outside a table's channel: threads, direct messages and roles. */
export class Places {
  private readonly dms = new Recent<{ channel?: string; closedAt?: number }>();

  constructor(
    private readonly rest: REST,
    private readonly messages: Messages,
    private readonly clock: Clock,
  ) {}

  /**
   * Waits while any of a channel's allowances is known to be spent. discord.js learns that two routes share one only by
   * using both, which would cost a 429.
   */
  async roomIn(channel: string): Promise<void> {
    for (const handler of this.rest.handlers.values()) {
      const { remaining, reset } = handler as unknown as { remaining: number; reset: number };
      if (handler.id.endsWith(`:${channel}`) && remaining <= 0 && reset > Date.now())
        return sleep(Math.min(LONGEST_WAIT, reset - Date.now()));
    }
  }

  /** The thread has its message's id, and a message has only one, so this is safe to repeat. */
  async startThread(channel: string, message: string, name: string, slow: boolean): Promise<void> {
    const body = { name: plainText(name, NAME_LENGTH), auto_archive_duration: slow ? 10_080 : 1440 };
    try {
      await this.rest.post(Routes.threads(channel, message), { body });
    } catch (error) {
      // An earlier try's thread outlives its message.
      const outlived =
        errorCode(error) === Code.UnknownMessage &&
        (await this.rest.get(Routes.channel(message)).catch(unless(Code.UnknownChannel)));
      if (!outlived && errorCode(error) !== Code.ThreadAlreadyCreatedForMessage) throw error;
    }
  }

  /** False if Discord refuses, as when their DMs are closed. */
  async tell(user: string, screen: PublicScreen, nonce: string): Promise<boolean> {
    let { channel, closedAt = -Infinity } = this.dms.get(user) ?? {};
    if (this.clock.elapsed() - closedAt < CLOSED_FOR) return false;
    try {
      channel ??= ((await this.rest.post(Routes.userChannels(), { body: { recipient_id: user } })) as APIChannel).id;
      this.dms.set(user, { channel });
      await this.messages.announce(channel, screen, nonceOf(nonce, user));
      return true;
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      this.dms.set(user, { closedAt: this.clock.elapsed() });
      return false;
    }
  }

  /** One that allows nothing. Resolves to its id. */
  async createRole(server: string, name: string, colour: number): Promise<string> {
    const body = { name, permissions: "0", colors: { primary_color: colour } };
    return ((await this.rest.post(Routes.guildRoles(server), { body })) as APIRole).id;
  }

  async deleteRole(server: string, role: string): Promise<void> {
    await this.rest.delete(Routes.guildRole(server, role)).catch(unless(Code.UnknownRole));
  }

  /** Someone who has left the server is passed over. */
  async setRole(server: string, user: string, role: string, held: boolean): Promise<void> {
    await this.rest[held ? "put" : "delete"](Routes.guildMemberRole(server, user, role)).catch(
      unless(Code.UnknownMember),
    );
  }
}
