import { PermissionFlagsBits } from "discord.js";
import { describe, expect, test } from "vitest";
import { Impossible } from "../../src/stand-in/index.ts";
import { button, choices, input, label, row, scene, select, text } from "./scene.ts";

describe("commands", () => {
  test("a client sends only what the registered command allows", async () => {
    const { channel, ana } = await scene();
    for (const [name, options, why] of [
      ["nope", {}, /not registered/],
      ["game", {}, /not a complete/],
      ["game play now", {}, /not a complete/],
      ["game play", {}, /needs the option "bird"/],
      ["game play", { bird: "owl", hat: 1 }, /no option "hat"/],
      ["game play", { bird: 3 }, /must be text/],
      ["game play", { bird: "x".repeat(11) }, /1 to 10 characters/],
      ["game play", { bird: "owl", fence: 0 }, /from 1 to 4/],
      ["game play", { bird: "owl", fence: 5 }, /from 1 to 4/],
      ["game play", { bird: "owl", fence: 1.5 }, /whole number/],
      ["game play", { bird: "owl", side: "up" }, /one of left/],
      ["game play", { bird: "owl", draw: "yes" }, /true or false/],
      ["game play", { bird: "owl", with: channel }, /not a user/],
    ]) {
      await expect(ana.command(channel, name, options)).rejects.toThrow(why);
    }
    await expect(ana.autocomplete(channel, "game play", {}, "side")).rejects.toThrow(/no autocomplete/);
  });

  test("autocomplete sends any text and returns up to 25 choices of the option's type", async () => {
    const { channel, ana, act } = await scene();
    const { interaction, answer } = await act(() => ana.autocomplete(channel, "game play", { bird: "¿Ow" }, "bird"));
    expect(interaction.options.getFocused(true)).toMatchObject({ name: "bird", value: "¿Ow" });
    const owl = { name: "Owl", value: "owl" };
    for (const bad of [Array(26).fill(owl), [{ ...owl, value: 1 }], [{ ...owl, name: "x".repeat(101) }]]) {
      await expect(interaction.respond(bad)).rejects.toMatchObject({ code: 50035 });
    }
    await interaction.respond([owl]);
    expect(await answer).toEqual({ type: "choices", choices: [owl] });
  });

  test("default permissions hide a command, unless the server overrides them", async () => {
    const { channel, ben, act } = await scene();
    const mayManage = ({ interaction }) => interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild);
    expect(ben.commandsIn(channel).map(({ name }) => name)).toEqual(["ping", "game"]);
    await expect(ben.command(channel, "admin")).rejects.toThrow(Impossible);
    expect(mayManage(await act(() => ben.command(channel, "admin", {}, { override: true })))).toBe(false);
    ben.update({ admin: true, name: "Benito", locale: "es-419" });
    const promoted = await act(() => ben.command(channel, "admin"));
    expect(mayManage(promoted)).toBe(true);
    expect(promoted.interaction).toMatchObject({ locale: "es-419", member: { nickname: "Benito" } });
  });

  test("a DM belongs to one person and offers only the commands of its context", async () => {
    const { discord, client, ana, ben, act } = await scene();
    await expect(ana.command(ana.dm, "admin")).rejects.toThrow(Impossible);
    await expect(ben.command(ana.dm, "ping")).rejects.toThrow(Impossible);
    const { interaction } = await act(() => ana.command(ana.dm, "ping"));
    expect(interaction).toMatchObject({ guildId: null, context: 1, user: { id: ana.id } });
    await interaction.reply("Pong");
    const sent = await client.users.send(ana.id, "Hello");
    expect(ana.sees(ana.dm).map(({ content }) => content)).toEqual(["Pong", "Hello"]);
    expect(ben.sees(ana.dm)).toEqual([]);
    expect(discord.notified(sent)).toEqual([ana]);
  });

  test("a person's standing is per guild, and ends when they leave", async () => {
    const { discord, client, guild, channel, ana, act, postTable } = await scene();
    const table = await postTable();
    const other = discord.addGuild({ name: "Other", id: "123456789012345678" });
    const hall = other.addChannel({ name: "hall" });
    other.join(ana);
    guild.leave(ana);
    await expect(ana.command(hall, "admin")).rejects.toThrow(Impossible);
    expect((await act(() => ana.command(hall, "ping"))).interaction.guild.id).toBe("123456789012345678");
    expect(ana.sees(channel)).toEqual([]);
    await expect(ana.click(table, "go")).rejects.toThrow(Impossible);
    const { members } = client.guilds.cache.get(guild.id);
    await expect(members.fetch({ user: ana.id, force: true })).rejects.toMatchObject({ code: 10007 });
  });
});

describe("controls", () => {
  test("nonsense goes through, but a disabled control does not", async () => {
    const { channel, ana, ben, room, act } = await scene();
    const components = [row(button("off", { disabled: true })), row(select()), row({ type: 5, custom_id: "who" })];
    await room.send({ components });
    const [message] = channel.messages;
    await expect(ana.click(message, "off")).rejects.toThrow(/disabled/);
    await expect(ana.click(message, "pick")).rejects.toThrow(/is a select/);
    expect((await act(() => ana.click(message, "💥:-1"))).interaction.customId).toBe("💥:-1");
    const picked = (await act(() => ana.select(message, "pick", ["o1", "junk"]))).interaction;
    expect([picked.isStringSelectMenu(), picked.values]).toEqual([true, ["o1", "junk"]]);
    expect((await act(() => ana.select(message, "who", [ben.id]))).interaction.users.first().globalName).toBe("Ben");
  });

  test("a modal comes back with what was entered, and with its presets for the rest", async () => {
    const { channel, ana, ben, act, postTable } = await scene();
    const table = await postTable();
    const click = await act(() => ana.click(table, "go"));
    await click.interaction.showModal({
      custom_id: "profile",
      title: "Profile",
      components: [
        text("About you"),
        label(input("handle", { min_length: 3, max_length: 5 })),
        row(input("motto", { label: "Motto", value: "Hoot" })),
        label(select()),
        label({ type: 21, custom_id: "pace", options: choices(2), required: false }),
      ],
    });
    const { modal } = await click.answer;
    const good = { handle: "ana", pick: ["o2"] };
    await expect(ben.submit(modal, good)).rejects.toThrow(/was not shown/);
    for (const [bad, why] of [
      [{ handle: "" }, /is required/],
      [{ handle: "an" }, /too short/],
      [{ pick: [] }, /is required/],
      [{ pick: ["o1", "o2"] }, /1 to 1 values/],
      [{ pick: ["junk"] }, /no option/],
      [{ age: "3" }, /no field/],
    ]) {
      await expect(ana.submit(modal, { ...good, ...bad })).rejects.toThrow(why);
    }

    const { interaction } = await act(() => ana.submit(modal, good));
    const { fields } = interaction;
    expect([fields.getTextInputValue("handle"), fields.getTextInputValue("motto")]).toEqual(["ana", "Hoot"]);
    expect([fields.getStringSelectValues("pick"), fields.getRadioGroup("pace")]).toEqual([["o2"], null]);
    await interaction.update("Saved");
    expect(channel.messages).toMatchObject([{ id: table.id, content: "Saved" }]);
  });
});
