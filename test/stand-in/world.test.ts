import { once } from "node:events";
import { Agent, get } from "node:http";
import { PermissionFlagsBits as Can, GatewayIntentBits, SnowflakeUtil } from "discord.js";
import { describe, expect, test } from "vitest";
import { Impossible } from "../../src/stand-in/index.ts";
import { button, EPHEMERAL, file, row, scene } from "./scene.ts";

describe("deleting", () => {
  test("a deleted message cannot be edited, updated or clicked", async () => {
    const intents = [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages];
    const { discord, client, ana, room, act, postTable } = await scene({}, { intents });
    const table = await postTable();
    const { interaction } = await act(() => ana.click(table, "go"));
    discord.deleteMessage(table);
    expect((await once(client, "messageDelete"))[0].id).toBe(table.id);
    await expect(room.messages.edit(table.id, "Hi")).rejects.toMatchObject({ status: 404, code: 10008 });
    await expect(interaction.update("Hi")).rejects.toMatchObject({ code: 10008 });
    await expect(ana.click(table, "go")).rejects.toThrow(Impossible);
  });

  test("with only the Guilds intent, the bot hears nothing of messages", async () => {
    const { discord, client, guild, postTable } = await scene();
    const events = [];
    client.on("raw", ({ t }) => events.push(t));
    discord.deleteMessage(await postTable());
    guild.update({ locale: "fr" });
    expect((await once(client, "guildUpdate"))[1].preferredLocale).toBe("fr");
    expect(events).toEqual(["GUILD_UPDATE"]);
  });

  test("a deleted channel takes its threads and files with it", async () => {
    const { discord, client, guild, channel, room, act } = await scene();
    channel.addThread({ name: "side" });
    const message = await room.send({ files: [file("a.png")] });
    const { interaction } = await act();
    channel.delete();
    expect((await once(client, "channelDelete"))[0].id).toBe(channel.id);
    expect([guild.channels, discord.files(message)]).toEqual([[], []]);
    await expect(room.send("Hi")).rejects.toMatchObject({ status: 404, code: 10003 });
    await expect(interaction.reply("Hi")).rejects.toMatchObject({ code: 10003 });
  });

  test("a removed bot loses the guild until it is added again", async () => {
    const { client, guild, channel, ana, room, postTable } = await scene();
    const table = await postTable();
    guild.removeBot();
    await once(client, "guildDelete");
    await expect(room.send("Hi")).rejects.toMatchObject({ code: 50001 });
    await expect(client.guilds.fetch(guild.id)).rejects.toMatchObject({ code: 10004 });
    await expect(ana.click(table, "go")).rejects.toThrow(Impossible);
    guild.addBot();
    await once(client, "guildCreate");
    await client.channels.cache.get(channel.id).messages.edit(table.id, "Back");
    expect(channel.messages[0].content).toBe("Back");
  });
});

test("each denied permission stops what needs it, and shows in the cache and in interactions", async () => {
  const { client, channel, ana, room, act, postTable } = await scene();
  const table = await postTable();
  const onClick = async (respond) => respond((await act(() => ana.click(table, "go"))).interaction);
  const attempts = {
    send: () => room.send("Hi"),
    sendFile: () => room.send({ files: [file("a.png")] }),
    sendEmbed: () => room.send({ embeds: [{ title: "T" }] }),
    edit: () => table.edit("Hi"),
    editFile: () => table.edit({ files: [file("a.png")] }),
    fetch: () => table.fetch(),
    update: () => onClick((interaction) => interaction.update("Hi")),
    updateFile: () => onClick((interaction) => interaction.update({ files: [file("a.png")] })),
    replyFile: () => onClick((interaction) => interaction.reply({ files: [file("a.png")] })),
  };
  const failures = async () => {
    const codes = {};
    for (const [name, attempt] of Object.entries(attempts)) {
      await attempt().catch((error) => Object.assign(codes, { [name]: error.code }));
    }
    return codes;
  };
  const noFiles = { sendFile: 50013, editFile: 50013, updateFile: 50013 };
  const noAccess = { send: 50001, sendFile: 50001, sendEmbed: 50001, edit: 50001, editFile: 50001, fetch: 50001 };
  for (const [permission, expected] of Object.entries({
    AttachFiles: noFiles,
    EmbedLinks: { sendEmbed: 50013 },
    ReadMessageHistory: { fetch: 50001 },
    SendMessages: { ...noFiles, send: 50013, sendEmbed: 50013 },
    ViewChannel: { ...noAccess, updateFile: 50013 },
  })) {
    channel.deny(permission);
    expect((await act()).interaction.appPermissions.has(Can[permission])).toBe(false);
    expect(room.permissionsFor(client.user).has(Can[permission])).toBe(false);
    expect(await failures(), permission).toEqual(expected);
    channel.allow(permission);
  }
  expect(await failures()).toEqual({});
});

describe("threads", () => {
  async function threadScene() {
    const all = await scene();
    const thread = all.channel.addThread({ name: "side" });
    const [side] = await once(all.client, "threadCreate");
    return { ...all, thread, side, table: await side.send({ components: [row(button("go"))] }) };
  }

  test("posting takes Send Messages in Threads, and not Send Messages", async () => {
    const { channel, side } = await threadScene();
    channel.deny("SendMessages");
    await side.send({ files: [file("a.png")] });
    channel.deny("SendMessagesInThreads");
    await expect(side.send("Hi")).rejects.toMatchObject({ code: 50013 });
  });

  test("an archived thread refuses edits and commands until something is posted", async () => {
    const { ana, act, thread, side, table } = await threadScene();
    thread.archive();
    await expect(ana.command(thread, "ping")).rejects.toThrow(Impossible);
    const { interaction } = await act(() => ana.click(table, "go"));
    await expect(interaction.update("Hi")).rejects.toMatchObject({ code: 50083 });
    await interaction.reply({ content: "Archived", flags: EPHEMERAL });
    await expect(table.edit("Hi")).rejects.toMatchObject({ status: 400, code: 50083 });
    expect(side.archived).toBe(true);
    await side.send("Wake up");
    expect(thread.archived).toBe(false);
    thread.archive();
    await side.setArchived(false);
    expect((await table.edit("Hi")).content).toBe("Hi");
  });

  test("a locked thread stays shut", async () => {
    const { thread, side } = await threadScene();
    thread.archive({ locked: true });
    await expect(side.send("Hi")).rejects.toMatchObject({ status: 403, code: 160005 });
    await expect(side.setArchived(false)).rejects.toMatchObject({ code: 160005 });
    expect(thread.messages).toHaveLength(1);
  });
});

test("an endless fault with no route spoils every request until it is withdrawn", async () => {
  const { discord, client, room, act } = await scene();
  const { interaction } = await act();
  const requests = [
    () => room.send("Hi"),
    () => interaction.reply("Hi"),
    () => client.rest.get("/gateway", { auth: false }),
    () => client.rest.get("/users/@me"),
  ];
  const withdraw = discord.inject({ status: 503, times: Number.POSITIVE_INFINITY });
  for (const request of [...requests, ...requests]) await expect(request()).rejects.toMatchObject({ status: 503 });
  withdraw();
  discord.clearRequests();
  for (const request of requests) await request();
  expect(discord.requests.map(({ status }) => status)).toEqual([200, 204, 200, 200]);
});

test("someone who has left cannot act and is not notified, until they join again", async () => {
  const { discord, guild, channel, ben, room, act, postTable } = await scene();
  const table = await postTable();
  const pinged = async () => discord.notified(await room.send(`<@${ben.id}>`)).map(({ name }) => name);
  guild.leave(ben);
  await expect(ben.click(table, "go")).rejects.toThrow(Impossible);
  await expect(ben.command(channel, "ping")).rejects.toThrow(Impossible);
  expect(await pinged()).toEqual([]);
  guild.join(ben);
  expect((await act(() => ben.click(table, "go"))).interaction.user.id).toBe(ben.id);
  expect(await pinged()).toEqual(["Ben"]);
});

test("ids carry the clock's time, also when it is set back, and never repeat", async () => {
  const { discord, clock, guild, act } = await scene();
  const ids = [];
  for (const step of [0, 5000, -3_600_000, 3_600_000, -5000]) {
    clock.time += step;
    const made = [discord.addGuild({ name: "G" }), guild.addPerson({ name: "P" }), (await act()).interaction];
    expect(made.map(({ id }) => SnowflakeUtil.timestampFrom(id))).toEqual([clock.time, clock.time, clock.time]);
    ids.push(...made.map(({ id }) => id));
  }
  expect(new Set(ids).size).toBe(15);
});

test.each([
  [{}, "en-US", []],
  [{ locale: "es-ES", community: false }, "en-US", []],
  [{ locale: "es-ES" }, "es-ES", ["COMMUNITY"]],
  [{ community: true }, "en-US", ["COMMUNITY"]],
] as const)("only a Community tells its locale: %o", async (settings, locale, features) => {
  const { discord, ana, act } = await scene();
  const guild = discord.addGuild({ name: "Other", ...settings });
  guild.join(ana);
  const { interaction } = await act(() => ana.command(guild.addChannel({ name: "games" }), "ping"));
  expect(interaction).toMatchObject({ guildLocale: locale, guild: { preferredLocale: locale, features } });
});

test("a distant person's click is stamped when it arrives, after a later one from nearby", async () => {
  const { client, clock, ana, ben, postTable } = await scene();
  const table = await postTable();
  const arrivals: [string, number][] = [];
  client.on("interactionCreate", ({ user, createdTimestamp }) => arrivals.push([user.id, createdTimestamp]));
  ana.update({ latencyMs: 20 });
  for (const person of [ana, ben]) void person.click(table, "go");
  clock.time += 20;
  await expect
    .poll(() => arrivals)
    .toEqual([
      [ben.id, clock.time - 20],
      [ana.id, clock.time],
    ]);
});

test("a fault can wait for an upload", async () => {
  const { discord, room } = await scene();
  discord.clearRequests();
  discord.inject({ route: "/messages", withFiles: true, delayMs: 1 });
  await room.send("Hi");
  await room.send({ files: [file("a.png")] });
  expect(discord.requests.map(({ injected }) => injected)).toEqual([false, true]);
});

test("connections and gateway attempts are counted, and no Keep-Alive hint is sent", async () => {
  const { discord, client } = await scene();
  const before = discord.connections;
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  for (const _ of [1, 2]) {
    const [response] = await once(get(`${discord.apiUrl}/v10/gateway`, { agent }), "response");
    expect(response.headers).not.toHaveProperty("keep-alive");
    await once(response.resume(), "end");
  }
  expect([discord.connections - before, discord.gatewayAttempts.length]).toEqual([1, 1]);
  discord.dropGateway();
  await once(client, "shardResume");
  expect(discord.gatewayAttempts).toHaveLength(2);
});
