import { expect, test } from "vitest";
import { commonWords, definitionOf } from "../../src/discord/definitions.ts";
import { HOUR, SECOND } from "../../src/time/clock.ts";
import { gameAt } from "../support/cubirds.ts";
import { altTextOf, textOf } from "../support/messages.ts";
import { World } from "../support/world.ts";

test("past 300 interactions in hand the next are refused, and then served again", async () => {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  let served = 0;
  const run = ({ reply }) => {
    served++;
    return held.then(() => reply.tell("served"));
  };
  const world = await World.start({ commands: [{ definition: definitionOf(commonWords("help")), run }] });
  const people = Array.from({ length: 30 }, (_, index) => world.guild.addPerson({ name: `Guest ${index}` }));
  const answers = people.flatMap((person) => Array.from({ length: 10 }, () => person.command(world.channel, "help")));
  await expect.poll(() => served).toBe(300);
  expect(textOf((await world.ana.command(world.channel, "help")).message)).toContain("too busy");
  release();
  await Promise.all(answers);
  await world.settle();
  expect(textOf(await world.command(world.ana, "help"))).toBe("served");
});

test.each([
  [true, 0, 2 * SECOND, 5],
  [true, 0, SECOND, 0],
  [false, 0, 2 * SECOND, 0],
  [true, HOUR, SECOND, 0],
  [true, HOUR, 2 * SECOND, 5],
  [true, -HOUR, SECOND, 0],
  [true, -HOUR, 2 * SECOND, 5],
])(
  "with saturation %s and a clock %i ms ahead, of 55 commands that are read %i ms late, %i are refused",
  async (saturated, ahead, late, refused) => {
    const run = ({ reply }) => reply.tell("served");
    const world = await World.start({ commands: [{ definition: definitionOf(commonWords("help")), run }] });
    const people = Array.from({ length: 55 }, (_, index) => world.guild.addPerson({ name: `Guest ${index}` }));
    const { now } = world.clock;
    world.clock.now = () => now() + ahead;
    await world.command(world.ana, "help");
    world.clock.isSaturated = () => saturated;
    const answers = people.map((person) => person.command(world.channel, "help"));
    world.clock.advance(late);
    const told = (await Promise.all(answers)).map(({ message }) => textOf(message));
    expect(told.filter((text) => text !== "served")).toEqual(Array(refused).fill(expect.stringContaining("too busy")));
  },
);

test("a backlog of edits holds up no click, and then shows only the newest position", async () => {
  const world = await gameAt();
  const { hooks } = world.roost.delivery.parts.messages.lanes;
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  for (let slot = 0; slot < hooks.concurrency; slot++) void hooks(() => held);
  const before = altTextOf(await world.board());
  const [first, second] = [
    { species: "parrot", fence: "1", side: "left" },
    { species: "magpie", fence: "4", side: "left" },
  ];
  await world.ana.command(world.channel, "cubirds play", first);
  await world.ben.command(world.channel, "cubirds play", second);
  await world.ben.command(world.channel, "cubirds pass");
  expect(altTextOf(await world.board())).toBe(before);
  const { id } = await world.board();
  const edits = [];
  world.discord.onChange((change) => change.kind === "edited" && change.message.id === id && edits.push(change));
  release();
  await world.settle();
  expect(edits).toHaveLength(1);
  expect(altTextOf(await world.board())).toMatch(/4.*magpies/);
});
