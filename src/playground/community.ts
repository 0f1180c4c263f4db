import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { SetupError } from "../setup-error.ts";
import { type Guild, Impossible, type Person, type StandIn } from "../stand-in/index.ts";
import { MAX_PEOPLE } from "./limits.ts";
import { localeSchema, type Profile, profileSchema, type World } from "./protocol.ts";
import { truths } from "./texts.ts";

const savedSchema = z.object({ locale: localeSchema, people: z.array(profileSchema).min(1).max(MAX_PEOPLE) });
type Saved = z.infer<typeof savedSchema>;

const DEFAULTS: Saved = {
  locale: "en-US",
  people: [
    { name: "Ava", locale: "en-US", admin: true },
    { name: "Jay", locale: "en-US", admin: false },
    { name: "Wren", locale: "en-US", admin: false },
    { name: "Paloma", locale: "es-ES", admin: true },
    { name: "Mainá", locale: "pt-BR", admin: false },
  ],
};

// The bot's database outlives a restart and refers to these ids, so they never change.
const GUILD_ID = "900000000000000000";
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

/** The playground's one server. Its people and language are kept in the data folder. */
export class Community {
  readonly guild: Guild;
  readonly #discord: StandIn;
  readonly #file: string;

  constructor(discord: StandIn, dataFolder: string) {
    mkdirSync(dataFolder, { recursive: true });
    this.#discord = discord;
    this.#file = join(dataFolder, "playground-people.json");
    const { locale, people } = load(this.#file);
    this.guild = discord.addGuild({ id: GUILD_ID, name: "Roost", locale });
    this.guild.addChannel({ id: channelId(0), name: "general" });
    this.guild.addChannel({ id: channelId(1), name: "games" }).addThread({ id: channelId(2), name: "side-table" });
    this.guild.addChannel({ id: channelId(3), name: "solo" });
    for (const profile of people) this.addPerson(profile);
  }

  person(id: unknown): Person | undefined {
    return this.guild.people.find((person) => person.id === id);
  }

  addPerson(profile: Profile): Person {
    const count = this.guild.people.length;
    if (count >= MAX_PEOPLE) throw new Impossible(`The playground holds at most ${MAX_PEOPLE} people.`);
    return this.guild.addPerson({ id: personId(count), ...profile });
  }

  world(): World {
    const { bot, commands, emojis } = this.#discord;
    return {
      locale: localeSchema.parse(this.guild.locale),
      bot: { id: bot.id, name: bot.username },
      people: this.guild.people.map((person) => ({
        id: person.id,
        name: person.name,
        locale: localeSchema.parse(person.locale),
        admin: this.guild.isAdmin(person),
      })),
      channels: this.guild.channels.map(({ id, name, kind }) => ({ id, name, isThread: kind === "thread" })),
      commands,
      truths: truths(),
      emojis: Object.fromEntries(emojis.map(({ id, image }) => [id, image.url])),
    };
  }

  save(): void {
    const draft = `${this.#file}.tmp`;
    writeFileSync(draft, JSON.stringify(savedSchema.parse(this.world()), null, 2), { flush: true });
    renameSync(draft, this.#file);
  }
}
