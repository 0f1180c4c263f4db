import { expect, onTestFinished, test, vi } from "vitest";
import { createRest, restOptions } from "../../src/discord/client.ts";
import { Messages } from "../../src/discord/messages.ts";
import { type PublicScreen, text } from "../../src/discord/screen.ts";
import { StandIn } from "../../src/stand-in/index.ts";
import { HOUR, MINUTE } from "../../src/time/clock.ts";
import { textOf } from "../support/messages.ts";

async function start() {
  const discord = await StandIn.start({ rateLimits: false });
  const channel = discord.addGuild({ name: "Server" }).addChannel({ name: "games" });
  const messages = new Messages(
    createRest(discord.apiUrl).setToken(discord.token),
    discord.bot.id,
    restOptions(discord.apiUrl),
  );
  onTestFinished(async () => {
    vi.restoreAllMocks();
    messages.close();
    await discord.close();
  });
  return { discord, channel, messages };
}

test("a request that Discord leaves unanswered is tried again", async () => {
  const { discord, messages } = await start();
  discord.inject({ route: "/gateway", delayMs: MINUTE, status: 500 });
  expect(await messages.isUp()).toBe(true);
  expect(discord.requests.map(({ status }) => status)).toEqual([200]);
});

test("a text that has nothing to say is left out, and its message is still sent", async () => {
  const { channel, messages } = await start();
  await messages.post(channel.id, { audience: "public", components: [text(false), text("Hello"), text(" ")] }, "one");
  expect(channel.messages.map(textOf)).toEqual(["Hello"]);
});

test("requests go on after the time of day is set back", async () => {
  const { channel, messages } = await start();
  const screen: PublicScreen = { audience: "public", accent: 0, components: [text("Hello")] };
  await messages.post(channel.id, screen, "first");
  const { now } = Date;
  vi.spyOn(Date, "now").mockImplementation(() => now() - 3 * HOUR);
  // More than the allowance of one second, which would now last for three hours.
  for (let post = 0; post < 60; post++) await messages.post(channel.id, screen, String(post));
  expect(channel.messages).toHaveLength(61);
});
