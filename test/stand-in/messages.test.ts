import { MessageFlags } from "discord.js";
import { describe, expect, test } from "vitest";
import { button, EPHEMERAL, file, gallery, MINUTE, PNG, row, scene, text, times, V2 } from "./scene.ts";

const MIB = 1024 * 1024;

describe("attachments", () => {
  test("an edit keeps, replaces, adds to or removes them", async () => {
    const { discord, client, channel, room } = await scene();
    const message = await room.send({ content: "Table", files: [{ ...file("a.png"), description: "An owl" }] });
    const names = () => discord.files(message).map(({ name }) => name);
    const { url, description } = message.attachments.first();
    expect(description).toBe("An owl");
    await message.edit("Kept");
    expect(names()).toEqual(["a.png"]);
    await message.edit({ attachments: [message.attachments.first()], files: [file("b.png")] });
    expect(names()).toEqual(["a.png", "b.png"]);
    await client.rest.patch(`/channels/${channel.id}/messages/${message.id}`, {
      files: [{ name: "c.png", data: PNG }],
    });
    expect(names()).toEqual(["a.png", "b.png", "c.png"]);
    await message.edit({ files: [file("d.png")] });
    expect(names()).toEqual(["d.png"]);
    expect((await fetch(url)).status).toBe(404);
    await message.edit({ files: [] });
    expect(names()).toEqual([]);
  });

  test("attachment:// follows a replaced file, and refuses to dangle", async () => {
    const { discord, room } = await scene();
    const message = await room.send({ flags: V2, components: [gallery("a.png")], files: [file("a.png")] });
    const shown = () => discord.file(discord.message(message).components[0].items[0].media.url)?.bytes.toString();
    await message.edit({ files: [file("a.png", Buffer.from("new"))] });
    expect(shown()).toBe("new");
    await expect(message.edit({ files: [file("b.png")] })).rejects.toMatchObject({ code: 50035 });
    expect(shown()).toBe("new");
    const svg = room.send({ flags: V2, components: [gallery("a.svg")], files: [file("a.svg")] });
    await expect(svg).rejects.toMatchObject({ code: 50035 });
  });

  test("10 files, of 10 MiB each and 25 MiB together, are the most", async () => {
    const { room } = await scene();
    const send = (count, size) => room.send({ files: times(count, (n) => file(`${n}.bin`, Buffer.alloc(size))) });
    expect((await send(10, 1)).attachments.size).toBe(10);
    expect((await send(1, 10 * MIB)).attachments.first().size).toBe(10 * MIB);
    await expect(send(11, 1)).rejects.toMatchObject({ code: 30015 });
    await expect(send(1, 10 * MIB + 1)).rejects.toMatchObject({ code: 50045 });
    await expect(send(3, 9 * MIB)).rejects.toMatchObject({ status: 413, code: 40005 });
  });
});

test("the V2 flag cannot be removed, and can be added only with the content cleared", async () => {
  const { room } = await scene();
  const message = await room.send("Classic");
  const v2 = { flags: V2, components: [text("New")] };
  await expect(message.edit(v2)).rejects.toMatchObject({ code: 50035 });
  await message.edit({ ...v2, content: null });
  expect((await message.edit({ flags: 0, components: [text("Newer")] })).flags.bitfield).toBe(V2);
  await expect(message.edit({ flags: 0, content: "Back", components: [] })).rejects.toMatchObject({ code: 50035 });
});

test("an enforced nonce removes a duplicate for a few minutes", async () => {
  const { clock, channel, room } = await scene();
  const send = (enforceNonce) => room.send({ content: "Once", nonce: "n1", enforceNonce });
  const first = await send(true);
  expect((await send(true)).id).toBe(first.id);
  await send(false);
  clock.time += 10 * MINUTE;
  await send(true);
  expect(channel.messages).toHaveLength(3);
});

test("only allowed mentions in a new, public, audible message notify", async () => {
  const { discord, ana, ben, room, act } = await scene();
  const notified = async (sending) => discord.notified(await sending).map(({ name }) => name);
  const content = `<@${ana.id}> <@!${ben.id}>`;
  expect(await notified(room.send(content))).toEqual(["Ana", "Ben"]);
  expect(await notified(room.send({ content, allowedMentions: { users: [ben.id] } }))).toEqual(["Ben"]);
  expect(await notified(room.send({ content, allowedMentions: { parse: [] } }))).toEqual([]);
  expect(await notified(room.send({ content, flags: MessageFlags.SuppressNotifications }))).toEqual([]);
  expect(await notified(room.send({ flags: V2, components: [text(`<@${ben.id}>`)] }))).toEqual(["Ben"]);
  expect(await notified(room.send("@everyone"))).toEqual(["Ana", "Ben"]);

  const edited = await (await room.send({ content: "Quiet", allowedMentions: { parse: [] } })).edit(content);
  expect([edited.mentions.users.size, await notified(edited)]).toEqual([2, []]);

  const { interaction } = await act();
  await interaction.reply(`@everyone <@${ben.id}>`);
  expect(await notified(interaction.fetchReply())).toEqual(["Ben"]);
  expect(await notified(interaction.followUp({ content, flags: EPHEMERAL }))).toEqual([]);
});

test("listeners hear of each change, with its viewer, until they stop", async () => {
  const { discord, guild, act } = await scene();
  const heard = [];
  const stop = discord.onChange(({ kind, message, viewer }) => heard.push([kind, message?.content, viewer?.name]));
  const { interaction } = await act();
  await interaction.reply({ content: "One", flags: EPHEMERAL });
  await interaction.editReply("Two");
  await interaction.deleteReply();
  guild.addChannel({ name: "more" });
  stop();
  guild.addChannel({ name: "unheard" });
  expect(heard).toEqual([
    ["created", "One", "Ana"],
    ["edited", "Two", "Ana"],
    ["deleted", "Two", "Ana"],
    ["world", undefined, undefined],
  ]);
});

test("a person's chat message can notify, and is not the bot's to edit or delete", async () => {
  const { discord, channel, ana, ben, room } = await scene();
  const said = ana.say(channel, `Your turn, <@${ben.id}>`);
  expect([said.author.id, ben.sees(channel), discord.notified(said)]).toEqual([ana.id, [said], [ben]]);
  await expect(room.messages.edit(said.id, "Mine")).rejects.toMatchObject({ code: 50005 });
  await expect(room.messages.delete(said.id)).rejects.toMatchObject({ code: 50013 });
  expect(() => ana.say(channel, " ")).toThrow(/1 to 2,000/);
});

test("a bounded channel lets its oldest messages and their files go", async () => {
  const { discord, channel, ana, room } = await scene({ keepMessages: 2 });
  const { attachments } = await room.send({ files: [file("a.png")] });
  const kept = [ana.say(channel, "One"), ana.say(channel, "Two")];
  expect([channel.messages, discord.file(attachments.first().url)]).toEqual([kept, undefined]);
});

test.each([true, false])("with keepFiles %s, an upload has its size, and its bytes only if kept", async (keepFiles) => {
  const { discord, room } = await scene({ keepFiles });
  const { attachments } = await room.send({ files: [{ name: "a.txt", attachment: Buffer.from("abc") }] });
  const { url, size } = attachments.first();
  expect([size, String(discord.file(url).bytes)]).toEqual([3, keepFiles ? "abc" : ""]);
});

test("the enforced nonce of a deleted message fails for a few minutes", async () => {
  const { clock, room } = await scene();
  const send = () => room.send({ content: "Once", nonce: "n1", enforceNonce: true });
  await (await send()).delete();
  await expect(send()).rejects.toMatchObject({ status: 404, code: 10008 });
  clock.time += 10 * MINUTE;
  expect((await send()).content).toBe("Once");
});

test("a notification shows the content that a message was created with, and nothing of Components V2", async () => {
  const { discord, ana, room } = await scene();
  const words = `<@${ana.id}>, use </game play:${ana.id}>`;
  const plain = await room.send(words);
  await plain.edit("Changed");
  expect(discord.preview(plain)).toBe("@Ana, use /game play");
  expect(discord.preview(await room.send({ flags: V2, components: [text(words)] }))).toBe("");
});

test("a public answer to a click on an ephemeral message refers to a message that others lack", async () => {
  const { channel, ana, ben, act } = await scene();
  const opening = await act();
  await opening.interaction.reply({ components: [row(button("go"))], flags: EPHEMERAL });
  const { message: hand } = await opening.answer;
  const { interaction } = await act(() => ana.click(hand, "go"));
  await interaction.reply("Reply");
  await interaction.followUp("Follow-up");
  const broken = { type: 19, message_reference: { message_id: hand.id }, referenced_message: null };
  expect(ben.sees(channel)).toMatchObject([broken, broken]);
});
