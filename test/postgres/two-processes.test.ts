import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Chance } from "../../src/kit/chance.ts";
import { namedSeed } from "../../src/kit/seeds.ts";
import { textOf } from "../support/messages.ts";
import { addressOf, patientDiscord, runRoost, runTask, unexpectedRefusals } from "../support/process.ts";
import { RemoteTable } from "../support/remote-table.ts";
import { temporaryFolder } from "../support/world.ts";
import { startCluster } from "./cluster.ts";

const cluster = await startCluster();
afterAll(cluster.remove);

test("games move from SQLite to two processes on PostgreSQL, and outlive a kill and a restart of the database", async () => {
  const { discord, env } = await patientDiscord();
  const chance = new Chance(namedSeed("two processes"));
  const tables = [0n, 1n].map((shard) => {
    const guild = discord.addGuild({ name: `Shard ${shard}`, id: String((300_000_000_000n + shard) << 22n) });
    return new RemoteTable(discord, guild, chance);
  });
  const everywhere = (act: (table: RemoteTable) => Promise<unknown>) => Promise.all(tables.map(act));
  const folder = temporaryFolder();
  const alone = await runRoost(folder, env).ready();
  await everywhere(async (table) => (await table.start({ pace: "none" })).play(4));
  await alone.kill("SIGTERM");

  const shared = { ...env, DATABASE_URL: await cluster.newDatabase(), SHARD_COUNT: "2" };
  const moved = await runTask(folder, shared, "restore", join("data", "roost.sqlite"));
  expect(moved).toEqual({ code: 0, output: expect.stringMatching(/100%.*\nRestored \d+ records .* into PostgreSQL/) });
  const start = (SHARDS: string) => runRoost(temporaryFolder(), { ...shared, SHARDS }).ready();
  const [first, second] = await Promise.all([start("0"), start("1")]);
  await everywhere((table) => table.expectIntact());
  await everywhere((table) => table.play(6));
  expect(await runTask(folder, { ...shared, SHARDS: "1" })).toEqual({
    code: 1,
    output: expect.stringContaining("running shard 1"),
  });

  await second.kill("SIGKILL");
  await tables[0].play(3);
  const successor = await start("1");
  await everywhere((table) => table.expectIntact());

  cluster.crash();
  const stranger = tables[0].channel.guild?.addPerson({ name: "Cai" });
  expect(textOf((await stranger?.command(tables[0].channel, "cubirds hand"))?.message)).toContain("went wrong");
  await expect.poll(async () => (await (await fetch(addressOf(first, "health"))).json()).down).toEqual(["database"]);
  cluster.start();
  await everywhere((table) => table.expectIntact());
  await everywhere((table) => table.play(Infinity));
  expect(tables.map(({ isOver }) => isOver)).toEqual([true, true]);
  await expect.poll(async () => (await fetch(addressOf(first, "health"))).status).toBe(200);
  expect([await first.kill("SIGTERM"), await successor.kill("SIGTERM")]).toEqual([0, 0]);
  expect(first.output() + successor.output()).not.toContain("hunter2");
  expect(unexpectedRefusals(discord)).toEqual([]);
}, 300_000);
