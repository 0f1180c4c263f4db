import { once } from "node:events";
import { Client, GatewayIntentBits, MessageFlags, PermissionFlagsBits } from "discord.js";
import { onTestFinished } from "vitest";
import { StandIn } from "../../src/stand-in/index.ts";

export const V2 = MessageFlags.IsComponentsV2;
export const EPHEMERAL = MessageFlags.Ephemeral;
export const MINUTE = 60_000;
export const PNG = Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), Buffer.alloc(500, 7)]);

export const text = (content) => ({ type: 10, content });
export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: "Go", custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const gallery = (name) => ({ type: 12, items: [{ media: { url: `attachment://${name}` } }] });
export const choices = (count) => times(count, (n) => ({ label: `Option ${n}`, value: `o${n}` }));
export const select = (more = {}) => ({ type: 3, custom_id: "pick", options: choices(3), ...more });
export const label = (component) => ({ type: 18, label: "Field", component });
export const input = (custom_id, more = {}) => ({ type: 4, style: 1, custom_id, ...more });
export const file = (name, attachment = PNG) => ({ name, attachment });
export const option = (type, name, more = {}) => ({ type, name, description: "An option", ...more });
export const command = (name, more = {}) => ({ name, description: "A command", ...more });
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

const COMMANDS = [
  command("ping"),
  command("admin", { default_member_permissions: String(PermissionFlagsBits.ManageGuild), contexts: [0] }),
  command("game", {
    options: [
      option(1, "play", {
        options: [
          option(3, "bird", { required: true, autocomplete: true, max_length: 10 }),
          option(4, "fence", { min_value: 1, max_value: 4 }),
          option(3, "side", { choices: [{ name: "Left", value: "left" }] }),
          option(5, "draw"),
          option(6, "with"),
        ],
      }),
    ],
  }),
];

export function newClient(discord, options = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  return client;
}

export async function connect(discord, options = {}) {
  const client = newClient(discord, options);
  await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
  return client;
}

/** A guild with two people, and a real discord.js client connected to it, on a clock that moves only by hand. */
export async function scene(options = {}, clientOptions = {}) {
  const clock = { time: Date.UTC(2026, 0, 1) };
  const discord = await StandIn.start({ now: () => clock.time, rateLimits: false, patienceMs: 60_000, ...options });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild({ name: "Aviary", locale: "es-ES" });
  const channel = guild.addChannel({ name: "games" });
  const ana = guild.addPerson({ name: "Ana", locale: "pt-BR", admin: true });
  const ben = guild.addPerson({ name: "Ben" });
  const client = await connect(discord, clientOptions);
  await client.application.commands.set(COMMANDS);
  const room = client.channels.cache.get(channel.id);

  /** Does what a person does, and returns the interaction as the bot got it, with the person's pending answer. */
  async function act(action = () => ana.command(channel, "ping")) {
    const arrival = once(client, "interactionCreate");
    const answer = action();
    const [interaction] = await Promise.race([arrival, answer.then(() => arrival)]);
    return { interaction, answer };
  }
  const postTable = () => room.send({ content: "Table", components: [row(button("go"))] });

  return { discord, clock, guild, channel, ana, ben, client, room, act, postTable };
}
