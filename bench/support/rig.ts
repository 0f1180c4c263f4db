import { type APIMessage, MessageFlags } from "discord.js";
import { type Answer, type Channel, type Person, StandIn, type StandInOptions } from "../../src/stand-in/index.ts";
import { BotProcess, scratchFile } from "./processes.ts";

export type Interface = "button" | "command" | "autocomplete";

/** Makes one interaction, and resolves at its answer. */
export type Act = () => Promise<Answer>;

export interface Room {
  channel: Channel;
  people: Person[];
}

const CHANNELS_PER_SERVER = 10;

/** A stand-in with the built bot on it. */
export class Rig {
  private rooms = 0;

  private constructor(
    readonly discord: StandIn,
    public bot: BotProcess,
    readonly database: string,
  ) {}

  /** Rate limits are off unless `options` turn them on. */
  static async start(options: StandInOptions = {}, database: string = scratchFile("sqlite")): Promise<Rig> {
    const discord = await StandIn.start({ rateLimits: false, keepRequests: 0, keepMessages: 20, ...options });
    return new Rig(discord, await BotProcess.roost(discord, database), database);
  }

  /** A new channel with people in it. Without `pictures` the bot may not attach files there, so it shows text. */
  addRoom(people: number, { pictures }: { pictures: boolean }): Room {
    const { discord } = this;
    const number = this.rooms++;
    const guild =
      number % CHANNELS_PER_SERVER === 0 ? discord.addGuild({ name: `Server ${number}` }) : discord.guilds.at(-1);
    if (!guild) throw new Error("There is no server");
    const channel = guild.addChannel({ name: `table-${number}` });
    if (!pictures) channel.deny("AttachFiles");
    return {
      channel,
      people: Array.from({ length: people }, (_, seat) => guild.addPerson({ name: `Player ${number}-${seat}` })),
    };
  }

  async restart(): Promise<void> {
    await this.bot.stop();
    this.bot = await BotProcess.roost(this.discord, this.database);
  }

  async close(): Promise<void> {
    await this.bot.stop();
    await this.discord.close();
  }
}

/** The ids of a message's controls that match. */
export const customIds = (message: APIMessage | undefined, pattern: RegExp): string[] =>
  [...JSON.stringify(message?.components ?? []).matchAll(/"custom_id":"([^"]+)"/g)]
    .map((match) => match[1] as string)
    .filter((id) => pattern.test(id));

/** Like `customIds`, without those that are greyed out. */
export const enabledIds = (message: APIMessage | undefined, pattern: RegExp): string[] =>
  customIds(JSON.parse(JSON.stringify(message ?? {}, (_, value) => (value?.disabled ? undefined : value))), pattern);

/** A person's newest private message. */
export const panelOf = (person: Person, channel: Channel): APIMessage | undefined =>
  person.sees(channel).findLast(({ flags = 0 }) => flags & MessageFlags.Ephemeral);
