import type { APIMessage } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { StandIn } from "../../src/stand-in/index.ts";
import { runRoost } from "../support/process.ts";
import { temporaryFolder } from "../support/world.ts";
import { idOf, read } from "./support.ts";

test("a game is counted once when kill -9 follows the answer to its last move", async () => {
  let now = Date.UTC(2027, 0, 1);
  const discord = await StandIn.start({ rateLimits: false, now: () => now, patienceMs: 60_000 });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild({ name: "Aviary" });
  const channel = guild.addChannel({ name: "games" });
  const ana = guild.addPerson({ name: "Ana" });
  const folder = temporaryFolder();
  const answerTo = async (name: string, options = {}) =>
    (await ana.command(channel, name, options)).message as APIMessage;
  for (let games = 0; games <= 2; games++) {
    const roost = runRoost(folder, { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
    await roost.ready();
    const served = async () => read(discord.message(await answerTo("stats", { show: "server" })));
    await expect.poll(served, { timeout: 30_000, interval: 200 }).toContain(`Games played: ${games} `);
    await answerTo("cubirds new", { computers: 1, first: ana });
    await answerTo("cubirds start");
    const question = discord.message(await answerTo("cubirds leave")) as APIMessage;
    now += 1000;
    await ana.click(question, idOf(question, ":!"));
    await roost.kill("SIGKILL");
  }
});
