import { on, once } from "node:events";
import { GatewayIntentBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { StandIn } from "../../src/stand-in/index.ts";
import { connect, newClient, scene, times } from "./scene.ts";

async function start(options) {
  const discord = await StandIn.start(options);
  onTestFinished(() => discord.close());
  return discord;
}

/** A bare WebSocket, for what discord.js would never send. */
async function dial(discord, version = 10) {
  const socket = new WebSocket(`ws://${new URL(discord.apiUrl).host}?v=${version}&encoding=json`);
  const frames = on(socket, "message");
  const closed = once(socket, "close").then(([code]) => code);
  await once(socket, "open");
  const send = (frame) => socket.send(typeof frame === "string" ? frame : JSON.stringify(frame));
  return { socket, closed, send, next: async () => JSON.parse((await frames.next()).value[0]) };
}

const identify = (discord, more) => ({ op: 2, d: { token: discord.token, intents: 1, ...more } });

test("discord.js cannot log in with a bad token or a privileged intent", async () => {
  const discord = await start();
  await expect(newClient(discord).login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
  const greedy = newClient(discord, { intents: [GatewayIntentBits.GuildMembers] });
  await expect(greedy.login(discord.token)).rejects.toThrow(/disallowed intents/);
  expect(discord.connected).toBe(false);
});

test("each breach of the protocol has its close code", async () => {
  const discord = await start();
  for (const [code, ...frames] of [
    [4001, { op: 99, d: null }],
    [4002, "{"],
    [4002, { op: 1, d: "x".repeat(4096) }],
    [4003, { op: 3, d: {} }],
    [4004, identify(discord, { token: "wrong" })],
    [4005, identify(discord), identify(discord)],
    [4008, ...times(121, () => ({ op: 1, d: null }))],
    [4010, identify(discord, { shard: [2, 2] })],
    [4013, identify(discord, { intents: 1 << 30 })],
  ]) {
    const { send, closed } = await dial(discord);
    frames.forEach(send);
    expect(await closed).toBe(code);
  }
  expect(await (await dial(discord, 9)).closed).toBe(4012);
});

test("heartbeats are acknowledged, and silence ends the connection", async () => {
  const { send, next } = await dial(await start());
  send({ op: 1, d: null });
  expect([await next(), await next()]).toMatchObject([{ op: 10, d: { heartbeat_interval: 41_250 } }, { op: 11 }]);
  expect(await (await dial(await start({ heartbeatMs: 10 }))).closed).toBe(4009);
});

test("after a drop, discord.js resumes and gets what it missed, once", async () => {
  const { discord, client, channel, ana, act } = await scene();
  const ids = [];
  client.on("interactionCreate", ({ id }) => ids.push(id));
  await act();
  discord.dropGateway();
  expect(discord.connected).toBe(false);
  const resumed = once(client, "shardResume");
  const { interaction, answer } = await act(() => ana.command(channel, "game play", { bird: "owl" }));
  await Promise.all([interaction.reply("Back"), resumed]);
  expect([(await answer).type, discord.connected, ids.length]).toEqual(["message", true, 2]);
});

test("a session that was ended cannot be resumed", async () => {
  const discord = await start();
  const first = await dial(discord);
  first.send(identify(discord));
  await first.next();
  const { session_id } = (await first.next()).d;
  discord.dropGateway(4009);
  const second = await dial(discord);
  second.send({ op: 6, d: { token: discord.token, session_id, seq: 1 } });
  expect([await second.next(), await second.next()]).toMatchObject([{ op: 10 }, { op: 9, d: false }]);
});

test("a new process takes over from one that died, and old buttons reach it", async () => {
  const { discord, client, ana, postTable } = await scene();
  const table = await postTable();
  await client.destroy();
  await expect.poll(() => discord.connected).toBe(false);
  expect(await ana.click(table, "go")).toEqual({ type: "unanswered" });

  const doomed = await dial(discord);
  doomed.send(identify(discord));
  await expect.poll(() => discord.connected).toBe(true);
  doomed.socket.terminate();
  await expect.poll(() => discord.connected).toBe(false);

  const heir = await connect(discord);
  heir.on("interactionCreate", (interaction) => interaction.update("Still here"));
  expect((await ana.click(table, "go")).message.content).toBe("Still here");
});

test("each shard gets only its own guilds, and shard 0 gets DMs", async () => {
  const discord = await start({ shards: 2, patienceMs: 60_000, now: () => 0 });
  const guilds = [0n, 1n].map((shard) =>
    discord.addGuild({ name: `G${shard}`, id: String((2n ** 36n + shard) << 22n) }),
  );
  const ana = guilds[1].addPerson({ name: "Ana" });
  const channel = guilds[1].addChannel({ name: "games" });
  for (const shard of [0, 1]) {
    expect(discord.connected).toBe(false);
    const client = await connect(discord, { shards: [shard], shardCount: 2 });
    expect([...client.guilds.cache.keys()]).toEqual([guilds[shard].id]);
    await client.application.commands.set([{ name: "ping", description: "Ping" }]);
    client.on("interactionCreate", (interaction) => interaction.reply(`Shard ${shard}`));
  }
  expect(discord.connected).toBe(true);
  expect((await ana.command(channel, "ping")).message.content).toBe("Shard 1");
  expect((await ana.command(ana.dm, "ping")).message.content).toBe("Shard 0");
});

test("members are fetched by id with only the Guilds intent", async () => {
  const { client, guild, ana, ben } = await scene();
  guild.leave(ben);
  const chunk = once(client, "guildMembersChunk");
  const members = await client.guilds.cache.get(guild.id).members.fetch({ user: [ana.id, ben.id], nonce: "who" });
  expect(members.map(({ id, displayName }) => [id, displayName])).toEqual([[ana.id, "Ana"]]);
  expect((await chunk)[2]).toEqual({ index: 0, count: 1, nonce: "who", notFound: [ben.id] });
});

test("the whole member list never comes, a long nonce is dropped, and 101 ids are too many", async () => {
  const discord = await start();
  const guild_id = discord.addGuild({ name: "Aviary" }).id;
  const { send, next, closed } = await dial(discord);
  send(identify(discord, { intents: 0 }));
  send({ op: 8, d: { guild_id, query: "", limit: 0, nonce: "all" } });
  send({ op: 8, d: { guild_id, user_ids: discord.bot.id, nonce: "n".repeat(33) } });
  const [, , { d }] = [await next(), await next(), await next()];
  expect([d.members.map(({ user }) => user.id), d.nonce]).toEqual([[discord.bot.id], undefined]);
  send({ op: 8, d: { guild_id, user_ids: times(101, String) } });
  expect(await closed).toBe(4002);
});

test("/gateway needs no token, and /users/@me does", async () => {
  const { discord, client } = await scene();
  const { url } = await client.rest.get("/gateway/bot");
  expect(await client.rest.get("/gateway", { auth: false })).toEqual({ url });
  expect(await client.rest.get("/users/@me")).toEqual(discord.bot);
  await expect(client.rest.get("/users/@me", { auth: false })).rejects.toMatchObject({ status: 401 });
});

test("a cut shard can neither resume nor identify until it is let back, while the other carries on", async () => {
  const { discord, client, clock, ana, channel } = await scene({ shards: 2 }, { shards: "auto" });
  client.on("interactionCreate", (interaction) => interaction.reply("Here"));
  clock.time++;
  const other = discord.addGuild({ name: "Other" });
  other.join(ana);
  const elsewhere = other.addChannel({ name: "games" });
  const answers = () => Promise.all([channel, elsewhere].map(async (place) => (await ana.command(place, "ping")).type));

  const letBack = discord.cutShard(0);
  // The second loss is the refusal of its first try to resume.
  await once(client, "shardReconnecting");
  await once(client, "shardReconnecting");
  const newcomer = await dial(discord);
  newcomer.send(identify(discord, { shard: [0, 2] }));
  expect([await newcomer.closed, discord.connected]).toEqual([4000, false]);
  expect(await answers()).toEqual(["unanswered", "message"]);

  letBack();
  expect((await once(client, "shardResume"))[0]).toBe(0);
  expect(await answers()).toEqual(["message", "message"]);
});
