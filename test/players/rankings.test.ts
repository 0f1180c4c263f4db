import { expect, test } from "vitest";
import { contestButtonId } from "../../src/players/contests.ts";
import { DAY } from "../../src/time/clock.ts";
import { altTextOf, controlOf, isPrivate, labelsOf } from "../support/messages.ts";
import { dayOf } from "./claim.ts";
import { editOwn, play, playAlone, read, shown, start } from "./support.ts";

test("a ranking has medals, shared places and pages, and always shows one's own place", async () => {
  const world = await start();
  const people = Array.from({ length: 12 }, (_, index) => world.guild.addPerson({ name: `P${index}` }));
  const points = [90, 80, 80, 70, 60, 50, 40, 30, 20, 10, 10, 1];
  for (const [index, person] of people.entries()) await playAlone(world, person, points[index]);
  const last = people[11];
  const first = await world.command(last, "ranking", { by: "points" });
  expect(isPrivate(first)).toBe(true);
  expect(read(first)).toMatch(/`1` 🥇 P0 · 90\n`2` 🥈 P\d · 80\n`2` 🥈 P\d · 80\n`4` P3 · 70/);
  expect(read(first)).toContain("Your place: 12 of 12 · 1\n-# Page 1 of 2");
  const second = await world.press(last, first, "My place");
  expect(read(second)).toMatch(/games\n`10` P\d+ · 10\n`12` P11 \(you\) · 1/);
  expect(controlOf(second, "Next").disabled).toBe(true);
  expect(read(await world.answer(last.click(second, "ranking:page:all:points:999")))).toContain("Page 2 of 2");
  expect(await shown(world, world.ana, "ranking")).toContain("Your place: none yet");
});

test("there are rankings per game and overall, and by skill only for games of several players", async () => {
  const world = await start();
  const { ana, ben } = world;
  await editOwn(world, ben, { handle: "@everyone", surname: "Secret" });
  await play(world, [ana, ben], [1], [3, 9]);
  await playAlone(world, ana, 20);
  const overall = await world.command(ana, "ranking", { by: "points" });
  expect(read(overall)).toMatch(/Ana \(you\) · 23\n.*@everyone · 9\n/);
  const claim = await world.choose(ana, overall, "Choose a game…", "claim");
  expect(read(claim)).toMatch(/@everyone · 9\n.*Ana \(you\) · 3/);
  expect(read(await world.choose(ana, claim, "Rank by…", "moves"))).toMatch(/Ana \(you\) · 1\n.*@everyone · 0/);
  expect(await shown(world, ana, "ranking", { game: "claim", by: "rating" })).toMatch(/🥇 @everyone · 10\d\d\n/);
  const rated = await world.command(ana, "ranking", { by: "rating" });
  expect(read(rated)).toContain("Skill rating\n🎯 CLAIM");
  expect(read(await world.choose(ana, rated, "Choose a game…", "all"))).toContain("Wins\n🎲 All games");
  expect(await shown(world, ana, "stats")).toMatch(/CLAIM · Won: 0\/1 · Rating: 9\d\d\n🎯 ALONE · Won: 1\/1$/);
  expect(await shown(world, ana, "ranking", { game: "alone", by: "rating" })).toContain("Choose such a game");
  const { choices } = await ana.autocomplete(world.channel, "ranking", { game: "cl" }, "game");
  expect(choices).toEqual([{ name: "CLAIM", value: "claim" }]);
});

test("a contest ranks each player's best unassisted score, which the solo end screen tells", async () => {
  const world = await start();
  const { ana, ben } = world;
  const contest = dayOf(world.clock.now());
  await playAlone(world, ana, 30, { contest });
  await playAlone(world, ana, 10, { contest });
  await playAlone(world, ben, 99, { contest }, { assisted: true });
  await playAlone(world, ben, 20, { contest });
  expect(read(world.panel(ben))).toContain(`Contest ${contest}: place 2 of 2`);
  expect(await shown(world, ana, "stats", { game: "alone" })).toContain(`Best scores\nContest ${contest}: 30 pts`);
  await world.advance(DAY);
  const panel = await world.command(ben, "alone resume");
  const ranking = await world.answer(ben.click(panel, contestButtonId("alone", contest)));
  expect(ranking.id).not.toBe(panel.id);
  expect(read(ranking)).toMatch(/Ana · 30 pts\n.*Ben \(you\) · 20 pts/);
});

test("achievements show progress, and each is announced once", async () => {
  const world = await start();
  const { ana } = world;
  await playAlone(world, ana, 60);
  const list = await world.command(ana, "achievements");
  expect(read(list)).toContain("0 of 14 earned");
  expect(read(list)).toMatch(/▰▰▱{8} 1\/5\n-# Win 5 games\n.*\n▰{6}▱{4} 60\/100\n.*\n.*\n▱{10} 1\/200/);
  expect(altTextOf(list)).toContain("Winner: 20%, Nest egg: 60%");
  await playAlone(world, ana, 60);
  expect(read(world.panel(ana))).toContain("New achievements: ⭐ Nest egg, 🐘 Big alone");
  await playAlone(world, ana, 60);
  expect(read(world.panel(ana))).toMatch(/New achievement: 🎩 Hat trick$/);
  expect(await shown(world, ana, "achievements", { game: "alone" })).toMatch(/1 of 1 earned\n.*Big alone\n✅ Earned/);
});

test("a player shares their own card, without their names, and where the bot may not attach it is text", async () => {
  const world = await start();
  const { ana, ben } = world;
  await editOwn(world, ana, { handle: "Robin", firstName: "Secret" });
  expect(labelsOf(await world.command(ana, "stats"))).not.toContain("Share");
  await play(world, [ana, ben], [0], [3, 1]);
  const stats = await world.command(ana, "stats", { game: "claim" });
  const card = await world.press(ana, stats, "Share");
  expect([isPrivate(stats), isPrivate(card)]).toEqual([true, false]);
  expect(altTextOf(card)).toMatch(/^Rating: 10\d\d, Won: 1, Played: 1, Win rate: 100%. Latest ratings: 1000, 10\d\d.$/);
  expect(read(card)).toContain("Robin");
  expect(JSON.stringify(card)).not.toContain("Secret");
  world.channel.deny("AttachFiles");
  expect(read(await world.press(ana, stats, "Share"))).toMatch(/Latest games: ✅\nLatest ratings: 1000 → /);
  world.channel.deny("SendMessages");
  expect(read(await world.press(ana, stats, "Share"))).toContain("Ask an admin to give me Send Messages");
});
