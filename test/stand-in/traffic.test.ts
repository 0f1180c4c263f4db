import { once } from "node:events";
import { get } from "node:http";
import { REST } from "discord.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { StandIn } from "../../src/stand-in/index.ts";
import { file, MINUTE, PNG, scene, times } from "./scene.ts";

/** Calls the stand-in without discord.js, which would keep to the limits by itself. */
async function raw(discord, method, path, body) {
  const headers = { authorization: `Bot ${discord.token}`, "content-type": "application/json" };
  const response = await fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body });
  return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.json() };
}

describe("rate limits", () => {
  const HI = '{"content":"Hi"}';

  /** Real time stands still, so that a busy machine cannot let a window pass. */
  async function frozenScene() {
    const all = await scene({ rateLimits: true });
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 10_000 });
    onTestFinished(() => vi.useRealTimers());
    const untilRefused = async (...request) => {
      for (let passed = 0; passed < 100; passed++) {
        const response = await raw(all.discord, ...request);
        if (response.status !== 200) return { passed, ...response };
      }
    };
    return { ...all, untilRefused };
  }

  test("a channel takes 5 sends or edits in 5 s", async () => {
    const { discord, guild, channel, untilRefused } = await frozenScene();
    const path = `/channels/${channel.id}/messages`;
    const first = await raw(discord, "POST", path, HI);
    expect(first.headers).toMatchObject({ "x-ratelimit-remaining": "4", "x-ratelimit-reset-after": "5" });
    expect(await untilRefused("PATCH", `${path}/${first.body.id}`, HI)).toMatchObject({
      passed: 4,
      status: 429,
      headers: { "retry-after": "5", "x-ratelimit-scope": "user" },
      body: { retry_after: 5, global: false },
    });
    const other = guild.addChannel({ name: "other" });
    expect((await raw(discord, "POST", `/channels/${other.id}/messages`, HI)).status).toBe(200);
    vi.advanceTimersByTime(5000);
    expect((await untilRefused("POST", path, HI)).passed).toBe(5);
  });

  test("messages over an hour old take 3 edits in 6 s", async () => {
    const { clock, channel, room, untilRefused } = await frozenScene();
    const { id } = await room.send("Old");
    clock.time += 61 * MINUTE;
    const refused = await untilRefused("PATCH", `/channels/${channel.id}/messages/${id}`, HI);
    expect(refused).toMatchObject({ passed: 3, status: 429, body: { code: 30046, retry_after: 6 } });
  });

  test("the bot's token takes 50 requests a second, and an interaction's token its own 5 in 2 s", async () => {
    const { discord, act, untilRefused } = await frozenScene();
    expect(await untilRefused("GET", "/users/@me")).toMatchObject({
      passed: 50,
      headers: { "x-ratelimit-global": "true" },
      body: { global: true },
    });
    const { interaction } = await act();
    await interaction.reply("Exempt");
    const refused = await untilRefused("POST", `/webhooks/${discord.bot.id}/${interaction.token}`, HI);
    expect(refused).toMatchObject({ passed: 5, body: { retry_after: 2, global: false } });
  });

  test("discord.js reads the headers and waits instead of being refused", async () => {
    const { discord, channel, act } = await scene({ rateLimits: true });
    const { interaction } = await act();
    await interaction.reply("0");
    for (const n of times(7, String)) await interaction.editReply(n);
    expect([channel.messages[0].content, discord.refusals]).toEqual(["6", []]);
  });
});

describe("faults", () => {
  test("a status spoils only the next matching requests, and is not a refusal", async () => {
    const { discord, channel, room } = await scene();
    const message = await room.send("Hi");
    discord.clearRequests();
    discord.inject({ method: "PATCH", route: "/channels", status: 500, times: 2 });
    discord.inject({ method: "POST", status: 429 });
    await room.send("Second");
    await message.edit("Retried");
    expect(discord.requests.map(({ status }) => status)).toEqual([429, 200, 500, 500, 200]);
    const withdraw = discord.inject({ route: /messages$/, status: 403, code: 50013, times: 99 });
    await expect(room.send("Lost")).rejects.toMatchObject({ code: 50013 });
    withdraw();
    await room.send("Third");
    expect(channel.messages.map(({ content }) => content)).toEqual(["Retried", "Second", "Third"]);
    expect(discord.refusals).toEqual([]);
  });

  test("a lost response makes discord.js repeat a request that was applied", async () => {
    const { discord, channel, room, act } = await scene();
    for (const [more, total] of [
      [{}, 2],
      [{ nonce: "n", enforceNonce: true }, 3],
    ]) {
      discord.inject({ loseResponse: true });
      await room.send({ content: "Hi", ...more });
      expect(channel.messages).toHaveLength(total);
    }
    const { interaction, answer } = await act();
    discord.inject({ route: "callback", loseResponse: true });
    await expect(interaction.reply("Hi")).rejects.toMatchObject({ code: 40060 });
    expect((await answer).type).toBe("message");
  });

  test.each([
    ["a delay", {}, { delayMs: 400 }],
    ["latency each way", { latencyMs: 200 }, {}],
  ])("%s makes a prompt response late", async (_name, options, fault) => {
    const tenTimesFaster = () => Date.UTC(2026, 0, 1) + performance.now() * 10;
    const { discord, client, channel, ana } = await scene({ ...options, now: tenTimesFaster });
    discord.inject(fault);
    const arrival = once(client, "interactionCreate");
    const answer = ana.command(channel, "ping");
    await expect((await arrival)[0].reply("Slow")).rejects.toMatchObject({ code: 10062 });
    expect((await answer).type).toBe("unanswered");
  });

  test("idle waits out a chain of slow requests", async () => {
    const { discord, channel, room } = await scene();
    const begun = new Promise((resolve) => discord.onRequest(resolve));
    discord.inject({ method: "PATCH", delayMs: 600 });
    const chain = room.send("Sent").then((message) => message.edit("Edited"));
    await begun;
    await discord.idle(250);
    expect(channel.messages[0].content).toBe("Edited");
    await chain;
  });

  test("an interaction can be delivered twice", async () => {
    const { discord, client, channel, ana } = await scene();
    client.on("interactionCreate", (interaction) => interaction.reply("Hi").catch(() => {}));
    expect((await ana.command(channel, "ping", {}, { twice: true })).type).toBe("message");
    await expect.poll(() => discord.refusals.map(({ code }) => code)).toEqual([40060]);
  });
});

describe("the log", () => {
  test("holds the latest requests, without tokens", async () => {
    const { discord, channel, room, act } = await scene({ keepRequests: 3 });
    const { interaction } = await act();
    await interaction.reply({ files: [file("a.png")] });
    await expect(room.send("x".repeat(2001))).rejects.toThrow();
    await expect(interaction.client.rest.get(`/webhooks/1/${interaction.token}/nope`)).rejects.toThrow();
    expect(discord.requests).toMatchObject([
      { method: "POST", botToken: false, status: 204, body: { type: 4 }, files: [{ name: "a.png", size: PNG.length }] },
      { route: "/channels/:channel/messages", params: { channel: channel.id }, botToken: true, code: 50035 },
      { route: "/webhooks/1/:token/nope", status: 404 },
    ]);
    expect(discord.refusals[0].error).toContain("content: Must be between 0 and 2000 in length.");
    expect(JSON.stringify(discord.requests)).not.toContain(interaction.token);
  });

  test("can be off while listeners and refusals go on", async () => {
    const { discord, channel } = await scene({ keepRequests: 0 });
    const statuses = [];
    discord.onRequest(({ status }) => statuses.push(status));
    expect((await raw(discord, "POST", `/channels/${channel.id}/messages`, "{")).body.code).toBe(50109);
    expect([discord.requests.length, discord.refusals.length, statuses]).toEqual([0, 1, [400]]);
  });
});

describe("who may drive it", () => {
  test("each stand-in has its own token", async () => {
    const [one, other] = [await StandIn.start(), await StandIn.start()];
    onTestFinished(() => Promise.all([one.close(), other.close()]));
    const rest = () => new REST({ api: one.apiUrl });
    await expect(rest().setToken(other.token).get("/users/@me")).rejects.toMatchObject({ status: 401 });
    await expect(rest().get("/users/@me", { auth: false })).rejects.toMatchObject({ status: 401 });
  });

  test.each([{ origin: "https://example.com" }, { origin: "null" }, { host: "example.com" }])(
    "a request with %o is refused even with the token",
    async (foreign) => {
      const { discord } = await scene();
      const headers = { authorization: `Bot ${discord.token}`, ...foreign };
      const [response] = await once(get(`${discord.apiUrl}/v10/users/@me`, { headers }), "response");
      expect(response.resume().statusCode).toBe(403);
      const socket = new WebSocket(`ws://${new URL(discord.apiUrl).host}?v=10`, { headers });
      await expect(once(socket, "open")).rejects.toThrow(/403/);
    },
  );
});
