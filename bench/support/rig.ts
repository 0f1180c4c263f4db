import { setTimeout as sleep } from "node:timers/promises";
import { type APIMessage, MessageFlags } from "discord.js";
import { type Answer, type Channel, type Person, StandIn, type StandInOptions } from "../../src/stand-in/index.ts";
import { MOST_OPEN } from "../../src/tables/opening-limits.ts";
import { catalogue, ENGLISH } from "../../src/texts/catalogue.ts";
import { type LinkShape, startLink } from "./link.ts";
import { BotProcess, PUBLIC_URL, scratchFile } from "./processes.ts";

export type Interface = "button" | "command" | "autocomplete";

/** Makes one interaction, and resolves at its answer. */
export type Act = () => Promise<Answer>;

export interface Room {
  channel: Channel;
  people: Person[];
}

const CHANNELS_PER_SERVER = 10;
/** The button that confirms what cannot be undone, and how long the bot ignores it for. */
export const CONFIRMS = /:![\da-z]+$/;
export const TIME_TO_READ_MS = 1100;
/** A tap that comes this long after the last is never taken for a slip. */
export const SLIP_MS = 510;

/** The longest part of a text that lies between its arguments, which are to be given as `BLANK`. */
export const BLANK = "\0";
export const fixedPart = (text: string): string => text.split(BLANK).sort((a, b) => b.length - a.length)[0] as string;

const [errors, tables] = [catalogue("errors").in(ENGLISH), catalogue("tables").in(ENGLISH)];
/** Answers that cost next to nothing, and so would flatter any measurement. */
const REFUSALS = [
  errors("too-often"),
  errors("failed"),
  errors("busy"),
  errors("outdated", { help: BLANK }),
  tables("refusal-tooManyTables", { most: MOST_OPEN.tables }),
  tables("refusal-tooManyLobbies", { most: MOST_OPEN.lobbies }),
  tables("refusal-noHints"),
  tables("notice-moved-often", { link: BLANK }),
].map(fixedPart);

export interface RigOptions extends StandInOptions {
  /** The folder of another built checkout. */
  build?: string;
  /** Between the bot and Discord. */
  link?: LinkShape;
  board?: boolean;
}

/** A stand-in with the built bot on it. */
export class Rig {
  /** Hears of each refusal or apology. Unless it is replaced, the first one stops the benchmark. */
  onRefusal = (text: string): void => {
    console.error(`The benchmark would be measuring a refusal: ${text}`);
    process.exit(1);
  };
  private rooms = 0;

  private constructor(
    readonly discord: StandIn,
    public bot: BotProcess,
    readonly database: string,
  ) {
    discord.onChange((change) => {
      const shown = change.kind === "created" || change.kind === "edited" ? change.message : undefined;
      // Each of them is a short notice, so a game's screens need no reading.
      const [box] = shown?.components ?? [];
      const notice = box && "components" in box && box.components.length <= 2 ? JSON.stringify(box) : "";
      const refusal = REFUSALS.find((text) => notice.includes(text));
      if (refusal) this.onRefusal(refusal);
    });
  }

  /** Rate limits are off unless `options` turn them on. */
  static async start(
    { build, link, board, ...options }: RigOptions = {},
    database: string = scratchFile("sqlite"),
  ): Promise<Rig> {
    const discord = await StandIn.start({ rateLimits: false, keepRequests: 0, keepMessages: 20, ...options });
    const slow = link && (await startLink(discord.apiUrl, link));
    const bot = await BotProcess.roost(
      { token: discord.token, apiUrl: slow?.url ?? discord.apiUrl, board },
      database,
      undefined,
      build,
    );
    if (slow) void bot.exited.then(slow.close);
    return new Rig(discord, bot, database);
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

interface Part {
  custom_id?: string;
  disabled?: boolean;
  components?: Part[];
  accessory?: Part;
}

function controlsIn(part: Part | undefined, pattern: RegExp, found: Part[] = []): Part[] {
  if (part?.custom_id && pattern.test(part.custom_id)) found.push(part);
  for (const inner of part?.components ?? []) controlsIn(inner, pattern, found);
  return part?.accessory ? controlsIn(part.accessory, pattern, found) : found;
}

/** The ids of a message's controls that match. */
export const customIds = (message: APIMessage | undefined, pattern: RegExp): string[] =>
  controlsIn(message as Part, pattern).map(({ custom_id }) => custom_id as string);

/** Like `customIds`, without those that are greyed out. */
export const enabledIds = (message: APIMessage | undefined, pattern: RegExp): string[] =>
  controlsIn(message as Part, pattern).flatMap(({ custom_id = "", disabled }) => (disabled ? [] : custom_id));

/** The link to the live board in a message, as it reaches this bot. */
export const linkIn = (message: APIMessage | undefined, { webUrl }: { webUrl: string }): string | undefined =>
  /"url":"([^"]+#[^"]+)"/.exec(JSON.stringify(message?.components ?? []))?.[1]?.replace(PUBLIC_URL, webUrl);

/** A person's newest private message. */
export const panelOf = (person: Person, channel: Channel): APIMessage | undefined =>
  person.sees(channel).findLast(({ flags = 0 }) => flags & MessageFlags.Ephemeral);

/** Says yes to the question that an answer asks, if it asks one. */
export async function confirm(person: Person, answer: Answer): Promise<Answer> {
  const [yes] = customIds(answer.message, CONFIRMS);
  if (!answer.message || !yes) return answer;
  await sleep(TIME_TO_READ_MS);
  return person.click(answer.message, yes);
}
