import { SlashCommandBuilder } from "discord.js";
import { expect, test } from "vitest";
import { button, command, option, PNG, row, scene } from "./scene.ts";

test("commands are echoed with ids, versions and defaults, and with translations on request", async () => {
  const { discord, client } = await scene();
  const route = `/applications/${discord.bot.id}/commands`;
  const hello = new SlashCommandBuilder()
    .setName("hello")
    .setNameLocalizations({ "es-ES": "hola" })
    .setDescription("Greet")
    .addStringOption((who) => who.setName("who").setDescription("Whom"));
  const [first] = await client.rest.put(route, { body: [hello] });
  expect(first).toEqual({
    id: expect.stringMatching(/^\d{17,19}$/),
    version: expect.stringMatching(/^\d{17,19}$/),
    application_id: discord.bot.id,
    type: 1,
    name: "hello",
    name_localizations: { "es-ES": "hola" },
    description: "Greet",
    description_localizations: null,
    options: [{ type: 3, name: "who", description: "Whom" }],
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [0],
    nsfw: false,
  });
  expect((await client.rest.get(route))[0]).not.toHaveProperty("name_localizations");
  expect(await client.rest.get(route, { query: new URLSearchParams("with_localizations=true") })).toEqual([first]);
  expect(await client.rest.put(route, { body: [hello] })).toEqual([first]);

  await client.application.commands.set([command("hello", { options: [option(4, "times")] })]);
  expect(discord.commands.map(({ id }) => id)).toEqual([first.id]);
  expect(discord.commands[0].version).not.toBe(first.version);
  await expect(client.rest.get("/applications/123456789012345678/commands")).rejects.toMatchObject({ status: 403 });
});

test("an emoji can be used from its upload to its deletion", async () => {
  const { discord, client, room } = await scene();
  const { emojis } = client.application;
  const owl = await emojis.create({ name: "owl", attachment: PNG });
  const send = () => room.send({ components: [row(button("go", { emoji: { id: owl.id, name: "owl" } }))] });
  expect((await emojis.fetch()).map(({ name }) => name)).toEqual(["owl"]);
  expect(Buffer.from(await (await fetch(discord.emojis[0].image.url)).arrayBuffer())).toEqual(PNG);
  await send();
  for (const [name, attachment] of [
    ["owl", PNG],
    ["o", PNG],
    ["two words", PNG],
    ["text", Buffer.from("Not a picture")],
    ["large", Buffer.concat([PNG], 256 * 1024 + 1)],
  ]) {
    await expect(emojis.create({ name, attachment })).rejects.toMatchObject({ code: 50035 });
  }
  await emojis.delete(owl);
  await expect(send()).rejects.toMatchObject({ code: 50035 });
  await expect(emojis.delete(owl.id)).rejects.toMatchObject({ code: 10014 });
});

test("the bot can look itself up", async () => {
  const { discord, client } = await scene();
  expect(await client.application.fetch()).toMatchObject({ id: discord.bot.id, approximateGuildCount: 1 });
  expect(await client.rest.get("/users/@me")).toMatchObject({ id: discord.bot.id, bot: true });
});

test("a translation that equals the default is dropped", async () => {
  const { discord, client } = await scene();
  const same = { name_localizations: { "es-ES": "solo" } };
  const choices = [{ name: "solo", value: "solo", name_localizations: { "es-ES": "solo", "pt-BR": "sozinho" } }];
  await client.application.commands.set([
    command("solo", { ...same, options: [option(3, "solo", { ...same, choices })] }),
  ]);
  expect(discord.commands[0].name_localizations).toBeNull();
  expect(discord.commands[0].options).toEqual([
    option(3, "solo", { choices: [{ name: "solo", value: "solo", name_localizations: { "pt-BR": "sozinho" } }] }),
  ]);
});

test("with Activities on, a bulk overwrite must carry the Entry Point command over", async () => {
  const { discord, client, channel, ana } = await scene();
  const route = `/applications/${discord.bot.id}/commands` as const;
  discord.enableActivities();
  const launch = discord.commands.find(({ type }) => type === 4);
  await expect(client.rest.put(route, { body: [command("hello")] })).rejects.toMatchObject({
    status: 400,
    code: 50240,
  });
  await client.rest.put(route, { body: [command("hello"), launch] });
  expect(discord.commands[1]).toEqual(launch);
  expect(ana.commandsIn(channel).map(({ name }) => name)).toEqual(["hello"]);
});
