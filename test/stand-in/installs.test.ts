import { once } from "node:events";
import { PermissionFlagsBits as Can, GatewayIntentBits, Partials } from "discord.js";
import { describe, expect, test } from "vitest";
import { Impossible } from "../../src/stand-in/index.ts";
import { button, command, EPHEMERAL, file, input, label, row, scene } from "./scene.ts";

const EXTERNAL = Can.AttachFiles | Can.EmbedLinks | Can.MentionEveryone;
const TABLE = { content: "Table", components: [row(button("go"))] };
const ANYWHERE = { integration_types: [0, 1], contexts: [0, 1, 2] };

/** Ana has installed the application and Ben has not. */
async function installed(...options: Parameters<typeof scene>) {
  const all = await scene(...options);
  const { discord, client, ana, ben } = all;
  await client.application?.commands.set([
    command("ping", ANYWHERE),
    command("servers", { ...ANYWHERE, contexts: [0] }),
    command("classic"),
  ]);
  ana.install();
  const away = discord.addGuild({ name: "Elsewhere", bot: false });
  for (const person of [ana, ben]) away.join(person);
  const places = {
    friends: discord.addConversation({ people: [ana, ben] }),
    group: discord.addConversation({ people: [ana, ben], name: "Flock" }),
    text: away.addChannel({ name: "general" }),
  };
  return { ...all, away, places };
}

test.each([true, false])("with userInstalls %s, the application says so and registers accordingly", async (allowed) => {
  const { client, ana } = await scene({ userInstalls: allowed });
  const application = await client.application?.fetch();
  expect(Object.keys(application?.integrationTypesConfig ?? {})).toEqual(allowed ? ["0", "1"] : ["0"]);
  const registering = application?.commands.set([command("ping", ANYWHERE)]);
  if (allowed) return expect((await registering)?.first()?.integrationTypes).toEqual([0, 1]);
  await expect(registering).rejects.toMatchObject({ code: 50035 });
  expect(() => ana.install()).toThrow(Impossible);
});

describe.each([
  { kind: "friends", context: 2, type: 1, offered: ["ping"] },
  { kind: "group", context: 2, type: 3, offered: ["ping"] },
  { kind: "text", context: 0, type: 0, offered: ["ping", "servers"] },
] as const)("without the bot, in a $kind channel", ({ kind, context, type, offered }) => {
  test("only the installer has commands, and anyone can use a reply's controls", async () => {
    const { client, ana, ben, act, places } = await installed({}, { partials: [Partials.Channel] });
    const place = places[kind];
    expect([place.kind, ana.commandsIn(place).map(({ name }) => name)]).toEqual([kind, offered]);
    expect(ben.commandsIn(place)).toEqual([]);
    await (await act(() => ana.command(place, "ping"))).interaction.reply(TABLE);

    const raw = once(client, "raw");
    const { interaction } = await act(() => ben.click(place.messages[0] as { id: string }, "go"));
    const [{ d }] = await raw;
    expect(d).toMatchObject({ context, app_permissions: String(EXTERNAL), channel: { id: place.id, type } });
    expect(d.authorizing_integration_owners).toEqual({ 1: ana.id });
    expect(d.guild).toEqual(place.guild && { id: place.guild.id, locale: "en-US", features: [] });
    expect([interaction.user.id, interaction.guild, interaction.inRawGuild()]).toEqual([ben.id, null, kind === "text"]);

    await interaction.showModal({ custom_id: "form", title: "Form", components: [label(input("name"))] });
    const submitted = await act(() => ben.submit({ custom_id: "form" }, { name: "Ben" }));
    await submitted.interaction.update({ content: "Joined", files: [file("a.png")] });
    expect(ana.sees(place)).toMatchObject([{ content: "Joined", attachments: [{ filename: "a.png" }] }]);
  });

  test("there are five follow-ups, no pings, no events and no way in for the bot's token", async () => {
    const { Guilds, GuildMessages, DirectMessages } = GatewayIntentBits;
    const intents = [Guilds, GuildMessages, DirectMessages];
    const { discord, client, ana, ben, act, places } = await installed({}, { intents });
    const place = places[kind];
    const events: string[] = [];
    client.on("raw", ({ t }) => events.push(t));
    const { interaction } = await act(() => ana.command(place, "ping"));
    await interaction.deferReply();
    for (let sent = 0; sent < 6; sent++) await interaction.followUp(`<@${ben.id}>`);
    await expect(interaction.followUp("Hi")).rejects.toMatchObject({ status: 400, code: 40094 });
    const { id } = await interaction.editReply("Still editable");
    expect(place.messages.map((message) => discord.notified(message))).toEqual([[], [], [], [], [], []]);
    expect(events).toEqual(["INTERACTION_CREATE"]);

    const [route, body] = [`/channels/${place.id}`, { content: "Hi" }] as const;
    for (const request of [
      () => client.rest.get(route),
      () => client.rest.post(`${route}/messages`, { body }),
      () => client.rest.patch(`${route}/messages/${id}`, { body }),
      () => client.rest.delete(`${route}/messages/${id}`),
    ]) {
      await expect(request()).rejects.toMatchObject({ status: 403, code: 50001 });
    }
  });
});

test("where the bot is, both installations are named and follow-ups have no cap, until it is removed", async () => {
  const { guild, channel, ana, ben, act } = await installed();
  const { interaction } = await act();
  await interaction.reply(TABLE);
  for (let sent = 0; sent < 6; sent++) await interaction.followUp("Hi");
  const table = await interaction.fetchReply();
  const owners = async (action: Parameters<typeof act>[0]) => {
    const { guildId, userId } = (await act(action)).interaction.authorizingIntegrationOwners;
    return [guildId, userId];
  };
  expect(await owners(() => ana.command(channel, "ping"))).toEqual([guild.id, ana.id]);
  expect(await owners(() => ana.command(channel, "classic"))).toEqual([guild.id, null]);
  expect(await owners(() => ben.command(channel, "ping"))).toEqual([guild.id, null]);
  guild.removeBot();
  expect(await owners(() => ben.click({ id: table.id }, "go"))).toEqual([null, ana.id]);
  expect(ana.commandsIn(ana.dm).map(({ name }) => name)).toEqual(["ping"]);
});

test("without Use External Apps, replies, deferrals and follow-ups are ephemeral", async () => {
  const { ana, ben, act, away, places } = await installed();
  away.denyExternalApps();
  const { interaction } = await act(() => ana.command(places.text, "ping"));
  expect(interaction.memberPermissions.has(Can.UseExternalApps)).toBe(false);
  const response = await interaction.reply({ ...TABLE, withResponse: true });
  expect(response.interaction.responseMessageEphemeral).toBe(true);
  await interaction.followUp("More");
  const deferred = (await act(() => ana.command(places.text, "ping"))).interaction;
  await deferred.deferReply();
  await deferred.editReply("Late");
  expect(ana.sees(places.text).map(({ flags }) => flags)).toEqual([EPHEMERAL, EPHEMERAL, EPHEMERAL]);
  expect(ben.sees(places.text)).toEqual([]);
});

test("a conversation's interactions reach shard 0, and a guild's reach its own shard even without the bot", async () => {
  const { discord, client, clock, ana, act, places } = await installed({ shards: 2 }, { shards: "auto" });
  clock.time += 1;
  const odd = discord.addGuild({ name: "Odd", bot: false });
  odd.join(ana);
  const shards: number[] = [];
  client.on("raw", (_, shard) => shards.push(shard));
  for (const place of [places.group, odd.addChannel({ name: "general" })]) await act(() => ana.command(place, "ping"));
  expect(shards).toEqual([0, 1]);
});

test("a conversation is closed to other people, and needs two", async () => {
  const { discord, guild, ana, places } = await installed();
  expect(() => guild.addPerson({ name: "Cleo" }).say(places.group, "Hi")).toThrow(Impossible);
  expect(() => discord.addConversation({ people: [ana, ana] })).toThrow(Impossible);
});

test("closed DMs, or no guild in common, stop the bot's token but not replies", async () => {
  const { client, guild, ana, ben, act } = await installed();
  await client.users.send(ben.id, "Hi");
  guild.leave(ben);
  await expect(client.users.send(ben.id, "Hi")).rejects.toMatchObject({ status: 403, code: 50278 });
  for (const code of [undefined, 50278] as const) {
    ana.closeDms(code);
    await expect(client.users.send(ana.id, "Hi")).rejects.toMatchObject({ status: 403, code: code ?? 50007 });
  }
  const { interaction } = await act(() => ana.command(ana.dm, "ping"));
  expect(interaction.appPermissions.bitfield).toBe(EXTERNAL | Can.UseExternalEmojis);
  await interaction.reply("Hi");
  expect(ana.dm.messages).toHaveLength(1);
});
