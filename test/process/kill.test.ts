import { expect, test } from "vitest";
import { Chance } from "../../src/kit/chance.ts";
import { namedSeed } from "../../src/kit/seeds.ts";
import { patientDiscord, runRoost, unexpectedRefusals } from "../support/process.ts";
import { RemoteTable } from "../support/remote-table.ts";
import { temporaryFolder } from "../support/world.ts";

test("after kill -9, every acknowledged move is there, the table catches up, and old buttons work", async () => {
  const { discord, env } = await patientDiscord();
  const table = new RemoteTable(discord, discord.addGuild({ name: "Aviary" }), new Chance(namedSeed("kill")));
  const folder = temporaryFolder();
  let roost = await runRoost(folder, env).ready();
  await table.start();
  for (const moves of [1, 2, 3, 4]) {
    await table.play(moves);
    await roost.kill("SIGKILL");
    roost = await runRoost(folder, env).ready();
    await table.expectIntact();
  }
  expect(unexpectedRefusals(discord)).toEqual([]);
});

test("SIGTERM finishes the work in hand", async () => {
  const { discord, env } = await patientDiscord();
  const guild = discord.addGuild({ name: "Aviary" });
  const channel = guild.addChannel({ name: "games" });
  const [ana, ben] = ["Ana", "Ben"].map((name) => guild.addPerson({ name }));
  const roost = await runRoost(temporaryFolder(), env).ready();
  await ana.command(channel, "cubirds new");
  // The table's edit fails and is retried, so the bot must outlive the signal to send it at all.
  discord.inject({ method: "PATCH", delayMs: 400, status: 500, times: 2 });
  await ben.command(channel, "cubirds join");
  expect(await roost.kill("SIGTERM")).toBe(0);
  expect(JSON.stringify(channel.messages)).toContain("(2/5)");
});
