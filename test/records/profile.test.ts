import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { wholeNumber } from "../../src/chat/records/forms.ts";
import { foldHandle, problemWith } from "../../src/records/names.ts";
import { controlOf, isPrivate, labelsOf, textOf } from "../support/messages.ts";
import { editOwn, openForm, play, read, shown, start, valuesOf } from "./support.ts";

test("a profile appears on first use, is private, and costs no write after that", async () => {
  const world = await start();
  const profile = await world.command(world.ana, "profile");
  expect(isPrivate(profile)).toBe(true);
  expect(read(profile)).toContain("Ana\nHandle: *not set*\nFirst name: *not set*");
  expect(labelsOf(profile)).toEqual(expect.arrayContaining(["Edit", "Statistics"]));
  const write = vi.spyOn(world.roost.store, "write");
  expect(read(await world.press(world.ana, profile, "Statistics"))).toContain("No finished game yet");
  expect(write).not.toHaveBeenCalled();
  await editOwn(world, world.ana, { surname: "Secret" });
  expect(await shown(world, world.ben, "profile", { player: world.ana })).toMatch(/^A profile is private/);
  expect(await shown(world, world.admin, "profile", { player: world.ana })).toContain("Surname: Secret");
});

test("names are set, tidied and cleared on purpose, but a handle is not cleared", async () => {
  const world = await start();
  const { ana, ben } = world;
  const saved = await editOwn(world, ana, { handle: "  Big   Bird ", firstName: "Ana", surname: "Nun\u0303ez" });
  expect(read(saved)).toContain("Handle: Big Bird\nFirst name: Ana\nSurname: Nuñez");
  expect(valuesOf(await openForm(ana, saved, "Edit"))).toEqual(["Big Bird", "Ana", "Nuñez"]);
  expect(read(await editOwn(world, ana, { surname: "" }))).toContain("First name: Ana\nSurname: *not set*");
  expect(read(await editOwn(world, ana, { handle: "" }))).toContain("Handle\n-# (empty)\n❌ This cannot be blank");
  expect(read(await editOwn(world, ana, { firstName: "   " }))).toContain("❌ This is only spaces");
  expect(read(await editOwn(world, ana, { handle: "BIG BIRD" }))).toContain("Handle: BIG BIRD");
  expect(read(await editOwn(world, ben, { handle: "ｂig bird" }))).toContain("already has that as their handle");
  await editOwn(world, ana, { handle: "Another" });
  expect(read(await editOwn(world, ben, { handle: "big bird" }))).toContain("Saved");
});

test("a refused form says which field and why, saves nothing, and reopens as typed even after a restart", async () => {
  const world = await start();
  const { ana } = world;
  const typed = { handle: "-# *a*_\\<@1>.:", firstName: "Al", surname: "x".repeat(21) };
  const refusal = await editOwn(world, ana, typed);
  expect(read(refusal)).toMatch(/First name\nAl\n❌ Too short.* 3 .*\nSurname\nx{21}\n❌ Too long.* 20 /);
  expect(await shown(world, ana, "profile")).toContain("Handle: *not set*");
  await world.restart();
  const again = await openForm(ana, refusal, "Correct it");
  expect(valuesOf(again)).toEqual(Object.values(typed));
  const saved = await world.answer(ana.submit(again, { firstName: "Alba", surname: "" }));
  expect(textOf(saved)).toContain("Handle: **\\-\\# \\*a\\*\\_\\\\<\u200b@\u200b1\\>.\u200b:\u200b**");
});

test("a handle cannot copy another player's nickname, but may be one's own or one that was given up", async () => {
  const world = await start();
  const { ana, ben } = world;
  await world.command(ana, "help");
  for (const handle of ["Ana", "ａNA", "A\u2060na"])
    expect(read(await editOwn(world, ben, { handle }))).toContain("already has that as their handle or nickname");
  expect(read(await editOwn(world, ben, { handle: "BEN" }))).toContain("Saved");
  ana.update({ name: "Anita" });
  await world.command(ana, "help");
  expect(read(await editOwn(world, ben, { handle: "anita" }))).toContain("already has");
  expect(read(await editOwn(world, ben, { handle: "Ana" }))).toContain("Saved");
});

test.each(["admin", "ana"] as const)(
  "a form that %s left open restores no name that was cleared since",
  async (who) => {
    const world = await start();
    const { ana, [who]: editor } = world;
    await editOwn(world, ana, { handle: "Robin", firstName: "Ana", surname: "Lima" });
    const stale = await openForm(editor, await world.command(editor, "profile", { player: ana }), "Edit");
    expect(valuesOf(stale)).toEqual(["Robin", "Ana", "Lima"]);
    await editOwn(world, ana, { surname: "" });
    const saved = await world.answer(editor.submit(stale, { handle: "Finch" }));
    expect(read(saved)).toContain("Handle: Finch\nFirst name: Ana\nSurname: *not set*");
  },
);

test("after a refusal, the form has what was typed and the current value of every other field", async () => {
  const world = await start();
  const { ana, admin } = world;
  await editOwn(world, ana, { handle: "Robin", firstName: "Ana", surname: "Lima" });
  const stale = await openForm(admin, await world.command(admin, "profile", { player: ana }), "Edit");
  await editOwn(world, ana, { surname: "" });
  const refusal = await world.answer(admin.submit(stale, { handle: "F" }));
  expect(read(refusal)).not.toContain("Lima");
  await editOwn(world, ana, { firstName: "Anita" });
  const again = await openForm(admin, refusal, "Correct it");
  expect(valuesOf(again)).toEqual(["F", "Anita", ""]);
  const saved = await world.answer(admin.submit(again, { handle: "Finch" }));
  expect(read(saved)).toContain("Handle: Finch\nFirst name: Anita\nSurname: *not set*");
});

test("of two people who claim one handle at once, one gets it; another server has its own", async () => {
  const world = await start();
  const people = [world.ana, world.ben];
  const forms = await Promise.all(
    people.map(async (person) => openForm(person, await world.command(person, "profile"), "Edit")),
  );
  const answers = await Promise.all(
    people.map((person, index) =>
      world.answer(person.submit(forms[index], { handle: ["Émile", "e\u0301MILE"][index] })),
    ),
  );
  expect(answers.map((answer) => read(answer).includes("already has")).sort()).toEqual([false, true]);
  const other = world.discord.addGuild({ name: "Other" });
  other.join(world.cai);
  world.channel = other.addChannel({ name: "games" });
  await world.restart();
  expect(read(await editOwn(world, world.cai, { handle: "Émile" }))).toContain("Saved");
});

test("the export is a private JSON file of one's own data, and names nobody else", async () => {
  const world = await start();
  const { ana, ben } = world;
  await editOwn(world, ana, { handle: '="鳥"\\x' });
  await play(world, [ana, ben], [0], [120, 3]);
  const profile = await world.command(ana, "profile");
  const message = await world.answer(ana.click(profile, controlOf(profile, "Export my data").custom_id));
  expect(isPrivate(message)).toBe(true);
  const file = String(world.discord.file(message.components[0].components[1].file.url)?.bytes);
  expect(JSON.parse(file)).toMatchObject({
    profile: { discordId: ana.id, handle: '="鳥"\\x' },
    totals: { overall: { played: 1, won: 1 }, games: { claim: { points: 120 } } },
    achievements: { "claim.points1": "2027-01-01T12:00:00.000Z" },
    games: [{ game: "claim", result: { won: true, points: 120 } }],
  });
  expect(file).not.toMatch(new RegExp(`${ben.id}|Ben`));
});

test.each([
  ["abc", null],
  ["x".repeat(20), null],
  ["鳥鳥鳥", null],
  ["👍🏽".repeat(15), null],
  ["e\u0301e\u0301", "short"],
  ["a\u2060\u2060b", "short"],
  ["\u3164\u3164\u3164", "blank"],
  [`abc${"\u0301".repeat(80)}`, "long"],
])("the name %j has the problem %s", (name, problem) => expect(problemWith(name)).toBe(problem));

test("a handle is the same in any letter case and normal form", () => {
  expect(foldHandle("Straße")).toBe(foldHandle("STRASSE"));
  expect(foldHandle("Ana")).not.toBe(foldHandle("Aña"));
  const handles = fc.string({ unit: fc.constantFrom(..."aZéÑßẞΣςİıǅﬁÅЖ한 1"), maxLength: 8 });
  const property = fc.property(handles, (handle) => {
    const forms = [handle.toUpperCase(), handle.toLowerCase(), handle.normalize("NFD"), handle.normalize("NFKC")];
    expect(new Set(forms.map(foldHandle))).toEqual(new Set([foldHandle(handle)]));
  });
  fc.assert(property, { seed: 4 });
});

test("a whole number is read as people write it, and nothing else is", () => {
  const inEnglish = (typed: string) => wholeNumber(typed, "en", 1, 1e9);
  expect([" 12 ", "1,000", "1 000", "１２", "+3"].map(inEnglish)).toEqual([12, 1000, 1000, 12, 3]);
  expect(wholeNumber("1.000", "pt", 1, 1e9)).toBe(1000);
  for (const typed of ["", "0", "-1", "2.5", "2.500", "1,5", "1e3", "0x10", "NaN", "9".repeat(30)])
    expect(inEnglish(typed)).toBeNull();
});
