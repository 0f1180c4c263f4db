import { messageLink } from "discord.js";
import { expect, test } from "vitest";
import { PHONE } from "./driver.ts";
import { countOf, textOf } from "./expectations.ts";
import { useShowcase } from "./showcase.ts";

const showcase = useShowcase();

test.each([
  ["lounge", "lounge"],
  ["Jay", "Ava"],
  ["The flock", "The flock"],
])("in %s only the installer has commands, and anyone presses the buttons", async (avasName, jaysName) => {
  const ava = await showcase.open();
  const jay = await showcase.open({ as: "Jay", screen: PHONE });
  await ava.openChannel(avasName);
  await jay.openChannel(jaysName);
  await textOf(jay.page.locator(".notice")).toContain("Only Ava has installed it");
  await textOf(jay.page.locator(".welcome")).toContain("You have no commands here");
  await ava.box.fill("/");
  await textOf(ava.suggestions).toContain("/show picture");
  await textOf(ava.suggestions).not.toContain("/chess");
  await ava.send("/show picture");
  await jay.press("Redraw");
  await countOf(ava.messages.getByAltText("Board 2")).toBe(1);
});

test("each person has their own DM with the bot, and only their own conversations", async () => {
  const tab = await showcase.open({ as: "Wren" });
  await textOf(tab.page.locator(".channel .grow")).toBe("general\ngames\nside-table\nsolo\nlounge\nRoost\nThe flock");
  await tab.openChannel("Roost");
  await tab.send("/chess new");
  await textOf(tab.messages).toContain("Chess it is");
  await tab.become("Jay");
  await tab.openChannel("Roost");
  await countOf(tab.messages).toBe(0);
});

test("a command's mention stays in English, and drafts the command in the reader's language", async () => {
  const tab = await showcase.open({ as: "Paloma" });
  await tab.send("/mostrar text");
  await tab.messages.getByRole("button", { name: "/show picture" }).click();
  expect(await tab.box.inputValue()).toMatch(/^\/mostrar picture/);
});

test("a public answer to a private button looks like a reply to a deleted message, except to its owner", async () => {
  const tab = await showcase.open();
  await tab.send("/hand");
  await tab.press("Ping Jay");
  await textOf(tab.publicMessages.locator(".used")).toContain("Click to see message");
  await tab.become("Jay");
  await textOf(tab.publicMessages.locator(".used")).toBe("Original message was deleted");
});

test("a link to a message opens its channel in the same page and scrolls to it", async () => {
  const tab = await showcase.open({ screen: PHONE });
  const [guild] = showcase.playground.discord.guilds;
  const [general] = guild.channels;
  const said = Array.from({ length: 60 }, (_, count) => guild.people[0].say(general, `Line ${count}`));
  const target = tab.page.locator(`[data-id="${said[20].id}"]`);
  await tab.openChannel("games");
  await tab.send(`/link to:${messageLink(general.id, said[20].id, guild.id)}`);
  for (const name of ["#general › 💬", "the table", "Jump"]) {
    await tab.messages.getByRole("link", { name }).click();
    await expect
      .poll(async () => (await target.boundingBox())?.y)
      .toSatisfy((y) => y > 0 && y < PHONE.viewport.height / 2);
    await tab.openChannel("games");
  }
  expect(tab.page.context().pages()).toHaveLength(1);
});

test("public messages come back after a restart, with their pictures and working buttons", async () => {
  const tab = await showcase.open();
  await tab.openChannel("The flock");
  await tab.send("/show picture");
  await tab.send("/show text");
  await tab.send("/show secret");
  const { port } = new URL(showcase.playground.url);
  await showcase.stop();
  await showcase.start(Number(port));

  const wren = await showcase.open({ as: "Wren" });
  await wren.openChannel("The flock");
  await expect.poll(() => wren.messages.getByAltText("Board 1").evaluate((image) => image.naturalWidth)).toBe(900);
  await textOf(wren.messages.locator(".author")).toBe("Roost\nRoost");
  await expect.poll(() => wren.messages.locator("img.emoji").evaluate((image) => image.naturalWidth)).toBe(128);
  await wren.press("Redraw");
  await countOf(tab.messages.getByAltText("Board 2")).toBe(1);
  await countOf(tab.privateMessages).toBe(0);
});
