import { expect, test, vi } from "vitest";
import { usedAttempt } from "../../src/players/attempts.ts";
import { DAY } from "../../src/time/clock.ts";
import { dayOf } from "./claim.ts";
import {
  career,
  declare,
  dump,
  editOwn,
  eraseOwn,
  fill,
  idOf,
  play,
  playAlone,
  read,
  shown,
  start,
} from "./support.ts";

test("erasing leaves no name or id in the database, and the others' records whole", async () => {
  const world = await start();
  const { ana, ben, admin } = world;
  const zed = world.guild.addPerson({ name: "Zebedee", admin: true });
  await editOwn(world, zed, { handle: "Zanzibar", firstName: "Zacharias", surname: "Zimmermann" });
  await world.choose(zed, await world.command(zed, "settings"), "Turn pings", "none");
  await play(world, [zed, ana], [0], [9, 4], { contest: "best" });
  await play(world, [ana, ben], [0], [2, 1], { first: zed });
  await playAlone(world, zed, 5, { contest: dayOf(world.clock.now()) });
  for (const name of ["alone new", "alone move", "claim new", "claim leave", "claim new", "claim end"])
    await world.command(zed, name);
  await fill(world, zed, await world.command(zed, "admin players", { player: ben }), "Edit", { handle: "Benny" });
  const before = await career(world, ana);

  expect(read(await eraseOwn(world, zed))).toContain("has been erased");
  const traces = new RegExp(`${zed.id}|Zebedee|Zanzibar|Zacharias|Zimmermann`);
  expect(dump(world)).not.toMatch(traces);
  expect(await career(world, ana)).toEqual(before);
  expect(await shown(world, ana, "ranking")).toContain("Your place: 1 of 2");
  const history = await world.command(ana, "stats", { show: "history" });
  expect(read(history)).toMatch(/Erased player: 🏅 won.*\nAna: lost/);
  expect(read(await world.press(ana, history, "Replay"))).toContain("Erased player");
  expect(await shown(world, admin, "admin players", { player: ben })).toContain("Last edited by Erased player");
  expect(await shown(world, admin, "admin finished")).toContain("Finished games (2)");
  expect(await shown(world, admin, "admin games")).toContain("Games in progress (0)");
  expect(read(await editOwn(world, ben, { handle: "zanziBAR" }))).toContain("Saved");
});

test("a running game goes on, rates the others, and loses the erased player's name when it ends", async () => {
  const world = await start();
  const { ana, ben } = world;
  await world.startGame("claim", [ben, ana]);
  const running = await world.table();
  await eraseOwn(world, ben);
  expect(await world.table()).toEqual(running);
  await declare(world, ana, [1], [1, 5]);
  expect(read(await world.board())).toMatch(/Erased player.*\n.*Ana · Rating 1000 → 10\d\d \(\+\d+\)$/);
  expect(dump(world)).not.toContain(ben.id);
});

test("erasing gives no second attempt at a contest, and the trace goes when the contest closes", async () => {
  const world = await start();
  const { ana, ben } = world;
  const contest = dayOf(world.clock.now());
  const used = (person = ana) =>
    world.roost.ledger.run(world.guild.id, (draft) => usedAttempt(draft, person.id, "alone", contest));
  await world.command(ana, "alone new", { contest });
  expect([await used(), await used(ben)]).toEqual([true, false]);
  await eraseOwn(world, ana);
  expect([await used(), await used(ben)]).toEqual([true, false]);
  await world.advance(DAY);
  await world.command(ben, "alone new");
  expect(dump(world)).not.toContain(contest);
});

test("an erasure that fails half way can be repeated, and its button erases no later profile", async () => {
  const world = await start();
  const { ana, ben } = world;
  for (let game = 0; game < 2; game++) await play(world, [ana, ben], [0], [2, 1]);
  const question = await world.press(ana, await world.command(ana, "profile"), "Erase my data");
  const { tables } = world.roost;
  const amend = tables.amend.bind(tables);
  vi.spyOn(tables, "amend").mockImplementationOnce(amend).mockRejectedValueOnce(new Error("disk full"));
  world.expectErrors = true;
  expect(read(await world.press(ana, question, "Erase everything"))).toContain("Something went wrong");
  const erased = await world.press(ana, question, "Erase everything");
  expect(dump(world)).not.toContain(ana.id);
  await playAlone(world, ana, 1);
  expect(read(await world.answer(ana.click(erased, idOf(question, ":erase:"))))).toContain("already been erased");
  expect((await career(world, ana)).overall.played).toBe(1);
});
