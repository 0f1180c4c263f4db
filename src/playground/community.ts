import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { SetupError } from "../setup-error.ts";
import {
  type Channel,
  type Guild,
  Impossible,
  type Person,
  type Role as ServerRole,
  type StandIn,
} from "../stand-in/index.ts";
import { MAX_PEOPLE, MAX_SAVED_THREADS } from "./limits.ts";
import {
  localeSchema,
  type Member,
  type Profile,
  profileSchema,
  type Role,
  type Room,
  type World,
} from "./protocol.ts";
import { truths } from "./texts.ts";

const made = { id: z.string().regex(/^\d{17,20}$/), name: z.string() };
const savedSchema = z.object({
  locale: localeSchema,
  people: z.array(profileSchema).min(1).max(MAX_PEOPLE),
  /** What the bot has made. */
  threads: z.array(z.object({ ...made, parent: z.string() })).default([]),
  roles: z.array(z.object({ ...made, people: z.array(z.string()) })).default([]),
});
type Saved = z.infer<typeof savedSchema>;

const DEFAULTS: Saved = {
  locale: "en-US",
  threads: [],
  roles: [],
  people: [
    { name: "Ava", locale: "en-US", admin: true },
    { name: "Jay", locale: "en-US", admin: false },
    { name: "Wren", locale: "en-US", admin: false },
    { name: "Paloma", locale: "es-ES", admin: true },
    { name: "Mainá", locale: "pt-BR", admin: false },
  ],
};

// The bot's database outlives a restart and refers to these ids, so they never change.
export const BOT_ID = "930000000000000000";
const GUILD_ID = "900000000000000000";
const OTHER_GUILD_ID = "900000000000000001";
const PLAYERS_ROLE_ID = "940000000000000000";
const channelId = (index: number): string => String(910000000000000000n + BigInt(index));
const personId = (index: number): string => String(920000000000000000n + BigInt(index));

function load(file: string): Saved {
  if (!existsSync(file)) return DEFAULTS;
  const text = readFileSync(file, "utf8");
  try {
    return savedSchema.parse(JSON.parse(text));
  } catch {
    throw new SetupError(`${file} is damaged. Delete it to start again with the playground's usual people.`);
  }
}

/** The playground's people and places. The people, the main server's language and what the bot makes are kept in the data folder. */
export class Community {
  readonly guild: Guild;
  /** A server without the bot. */
  readonly #elsewhere: Guild;
  /** Everyone has it, for a game night to ping. */
  readonly #players: ServerRole;
  readonly #conversations: Channel[] = [];
  readonly #discord: StandIn;
  readonly #file: string;

  constructor(discord: StandIn, dataFolder: string) {
    mkdirSync(dataFolder, { recursive: true });
    this.#discord = discord;
    this.#file = join(dataFolder, "playground-people.json");
    const { locale, people, threads, roles } = load(this.#file);
    this.guild = discord.addGuild({ id: GUILD_ID, name: "Roost", locale });
    this.guild.addChannel({ id: channelId(0), name: "general" });
    this.guild.addChannel({ id: channelId(1), name: "games" }).addThread({ id: channelId(2), name: "side-table" });
    this.guild.addChannel({ id: channelId(3), name: "solo" });
    this.guild.grant("ManageRoles");
    this.#players = this.guild.addRole({ id: PLAYERS_ROLE_ID, name: "Players", mentionable: true });
    for (const { parent, ...thread } of threads) discord.channel(parent)?.addThread(thread);
    this.#elsewhere = discord.addGuild({ id: OTHER_GUILD_ID, name: "Elsewhere", bot: false });
    this.#elsewhere.addChannel({ id: channelId(4), name: "lounge" });
    const everyone = people.map((profile) => this.addPerson(profile));
    for (const { people: holders, ...saved } of roles) {
      const role = this.guild.addRole(saved);
      for (const person of everyone) if (holders.includes(person.id)) role.people.add(person);
    }
    everyone[0]?.install();
    if (everyone.length < 2) return;
    this.#conversations = [
      discord.addConversation({ id: channelId(5), people: everyone.slice(0, 2) }),
      discord.addConversation({
        id: channelId(6),
        people: everyone.slice(0, DEFAULTS.people.length),
        name: "The flock",
      }),
    ];
  }

  channelsOf(person: Person): Channel[] {
    const conversations = this.#conversations.filter(({ people }) => people.includes(person));
    const { channels } = this.guild;
    // Each channel is followed by its threads, the newest first.
    const listed = channels.flatMap((channel) =>
      channel.parent ? [] : [channel, ...channels.filter(({ parent }) => parent === channel).reverse()],
    );
    return [...listed, ...this.#elsewhere.channels, person.dm, ...conversations];
  }

  person(id: unknown): Person | undefined {
    return this.guild.people.find((person) => person.id === id);
  }

  addPerson(profile: Profile): Person {
    const count = this.guild.people.length;
    if (count >= MAX_PEOPLE) throw new Impossible(`The playground holds at most ${MAX_PEOPLE} people.`);
    const person = this.guild.addPerson({ id: personId(count), ...profile });
    this.#elsewhere.join(person, profile);
    this.#players.people.add(person);
    return person;
  }

  world(viewer: Person): World {
    const { bot, commands, emojis } = this.#discord;
    return {
      locale: localeSchema.parse(this.guild.locale),
      bot: { id: bot.id, name: bot.username },
      people: this.#members(),
      channels: this.channelsOf(viewer).map((channel) => roomFor(viewer, channel)),
      roles: this.#roles(),
      commands,
      truths: truths(),
      emojis: Object.fromEntries(
        emojis.flatMap(({ id, name, image }) => [id, `:${name}:`].map((key) => [key, image.url])),
      ),
    };
  }

  save(): void {
    const draft = `${this.#file}.tmp`;
    const threads = this.guild.channels.flatMap(({ id, name, parent }) =>
      parent && id !== channelId(2) ? { id, name, parent: parent.id } : [],
    );
    const roles = this.#roles().filter(({ id }) => id !== PLAYERS_ROLE_ID);
    const saved = savedSchema.parse({
      locale: this.guild.locale,
      people: this.#members(),
      threads: threads.slice(-MAX_SAVED_THREADS),
      roles,
    });
    writeFileSync(draft, JSON.stringify(saved, null, 2), { flush: true });
    renameSync(draft, this.#file);
  }

  #roles(): Role[] {
    return this.guild.roles.map(({ id, name, people }) => ({
      id,
      name,
      people: Array.from(people, (person) => person.id),
    }));
  }

  #members(): Member[] {
    return this.guild.people.map((person) => ({
      id: person.id,
      name: person.name,
      locale: localeSchema.parse(person.locale),
      admin: this.guild.isAdmin(person),
      installed: person.installed,
    }));
  }
}

function roomFor(viewer: Person, channel: Channel): Room {
  const { id, kind, hasBot, guild, people } = channel;
  const friend = kind === "friends" ? people.find((person) => person !== viewer) : undefined;
  return {
    id,
    kind,
    hasBot,
    name: (friend ?? channel).name,
    inServer: Boolean(guild),
    people: people.map((person) => person.id),
    commands: viewer.commandsIn(channel, { override: true }).map((command) => command.id),
  };
}
