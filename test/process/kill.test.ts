import type { APIMessage } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { Chance } from "../../src/games/chance.ts";
import { namedSeed } from "../../src/games/seeds.ts";
import { StandIn } from "../../src/playground/discord/index.ts";
import { nextTap } from "../support/cubirds.ts";
import { altTextOf, controlOf, controlsFor, textOf } from "../support/messages.ts";
import { runRoost } from "../support/process.ts";
import { temporaryFolder } from "../support/world.ts";

const fencesIn = (message?: APIMessage) => altTextOf(message).split(". ").slice(0, 4);

test("after kill -9, every acknowledged move is there, the table catches up, and old buttons work", async () => {
  const discord = await StandIn.start({ rateLimits: false, now: () => Date.UTC(2027, 0, 1), patienceMs: 60_000 });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild({ name: "Aviary" });
  const channel = guild.addChannel({ name: "games" });
  const people = ["Ana", "Ben"].map((name) => guild.addPerson({ name }));
  const folder = temporaryFolder();
  const start = async () => {
    const roost = runRoost(folder, { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
    await roost.ready();
    return roost;
  };
  const click = async (seat: number, message: APIMessage, id: string) =>
    (await people[seat].click(message, id)).message as APIMessage;

  let roost = await start();
  const table = (await people[0].command(channel, "cubirds new", { first: people[0] })).message as APIMessage;
  await click(1, table, controlOf(table, "Join").custom_id);
  const myHand = controlOf(await click(0, table, controlOf(table, "Start").custom_id), "My hand").custom_id;
  const chance = new Chance(namedSeed("kill"));
  let seat = 0;
  let panel = await click(seat, table, myHand);
  for (let kills = 0; kills < 4; kills++) {
    for (let moves = 0; moves <= kills; ) {
      if (controlsFor(panel, "move", "focus").length === 0) {
        seat = 1 - seat;
        panel = await click(seat, table, myHand);
      }
      const tap = nextTap(panel, chance);
      panel = await click(seat, panel, tap);
      expect(textOf(panel)).not.toContain("earlier moment");
      if (tap.includes(":move:")) moves++;
    }
    await roost.kill("SIGKILL");
    roost = await start();
    const again = await click(seat, panel, myHand);
    expect(altTextOf(again)).toBe(altTextOf(panel));
    expect(controlsFor(again, "move", "focus")).toEqual(controlsFor(panel, "move", "focus"));
    if (!textOf(panel).includes("Fly a flock")) {
      await expect.poll(() => fencesIn(discord.message(table))).toEqual(fencesIn(panel));
    }
  }
  expect(discord.refusals).toEqual([]);
});
