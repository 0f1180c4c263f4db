import { once } from "node:events";
import { PermissionFlagsBits as Can, Partials } from "discord.js";
import { expect, test } from "vitest";
import { button, connect, EPHEMERAL, file, MINUTE, row, scene } from "./scene.ts";

const TABLE = { content: "Table", components: [row(button("go"))] };

test.each(["thread", "voice"])("a shut %s reports full permissions, and refuses the bot's token", async (kind) => {
  const { client, guild, channel, ana, act } = await scene();
  const place =
    kind === "thread"
      ? channel.addThread({ name: "secret", private: true })
      : guild.addChannel({ name: "lounge", restrictedVoice: true });
  const send = () => client.rest.post(`/channels/${place.id}/messages`, { body: { content: "Hi" } });
  const { interaction } = await act(() => ana.command(place, "ping"));
  expect(interaction.appPermissions.has([Can.ViewChannel, Can.SendMessagesInThreads, Can.AttachFiles])).toBe(true);
  expect(client.channels.cache.has(place.id)).toBe(kind === "voice");
  await interaction.reply(TABLE);
  await interaction.editReply({ files: [file("a.png")] });
  await expect(send()).rejects.toMatchObject({ status: 403, code: 50001 });
  place.admitBot();
  await expect(send()).resolves.toMatchObject({ content: "Hi" });
});

test("mentioning the bot brings it into a private thread", async () => {
  const { discord, client, channel, ana } = await scene();
  const thread = channel.addThread({ name: "secret", private: true });
  ana.say(thread, "Hello");
  await expect(client.channels.fetch(thread.id)).rejects.toMatchObject({ code: 50001 });
  ana.say(thread, `Hello <@${discord.bot.id}>`);
  expect((await once(client, "threadCreate"))[0]).toMatchObject({ id: thread.id, type: 12 });
});

test("a thread that is not synced, or archived before the login, is no channel without the partial", async () => {
  const { discord, channel, ana, act } = await scene();
  const unsynced = channel.addThread({ name: "quiet", synced: false });
  const archived = channel.addThread({ name: "old" });
  await (await act(() => ana.command(archived, "ping"))).interaction.reply(TABLE);
  archived.archive();
  expect((await act(() => ana.command(unsynced, "ping"))).interaction.channel).toBeNull();
  for (const partials of [[], [Partials.Channel]]) {
    const client = await connect(discord, { partials });
    for (const action of [
      () => ana.command(unsynced, "ping"),
      () => ana.click(archived.messages[0] as { id: string }, "go"),
    ]) {
      void action();
      const [interaction] = await once(client, "interactionCreate");
      expect(interaction.channel?.isThread()).toBe(partials.length > 0 ? true : undefined);
    }
  }
});

test("only new messages keep a thread awake, and a phone cannot click once it is archived", async () => {
  const { discord, client, clock, channel, ana, ben, act } = await scene();
  const thread = channel.addThread({ name: "side", autoArchiveMinutes: 60 });
  const [side] = await once(client, "threadCreate");
  const lasting = channel.addThread({ name: "lasting" });
  ben.update({ phone: true });
  clock.time += 59 * MINUTE;
  const table = await side.send(TABLE);
  clock.time += 59 * MINUTE;
  await table.edit("Edited");
  const { interaction } = await act(() => ben.click(table, "go"));
  await interaction.update("Clicked");
  await interaction.followUp({ content: "Private", flags: EPHEMERAL });

  clock.time += MINUTE;
  discord.archiveIdleThreads();
  expect((await once(client, "threadUpdate"))[1]).toMatchObject({ archived: true, autoArchiveDuration: 60 });
  expect(await ben.click(table, "go")).toEqual({ type: "unanswered" });
  expect((await act(() => ana.click(table, "go"))).interaction.user.id).toBe(ana.id);
  await side.setArchived(false);
  expect([thread.archived, lasting.archived]).toEqual([false, false]);

  clock.time += 4320 * MINUTE;
  await expect(table.edit("Late")).rejects.toMatchObject({ code: 50083 });
  await expect.poll(() => client.channels.cache.get(lasting.id), { timeout: 5000 }).toMatchObject({ archived: true });
});
