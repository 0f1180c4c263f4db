import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, writeSync } from "node:fs";
import { join, resolve } from "node:path";
import { Writable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { Chance } from "../../src/kit/chance.ts";
import { namedSeed } from "../../src/kit/seeds.ts";
import { createLog, lossy } from "../../src/log.ts";
import { patientDiscord } from "../support/process.ts";
import { RemoteTable } from "../support/remote-table.ts";
import { temporaryFolder } from "../support/world.ts";

function pipe(): { path: string; reader: number } {
  const path = join(temporaryFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  return { path, reader: openSync(path, constants.O_RDWR | constants.O_NONBLOCK) };
}

const OUTPUTS: Record<string, () => number> = {
  "a full disk": () => openSync("/dev/full", "w"),
  "a closed pipe"() {
    const { path, reader } = pipe();
    const writer = openSync(path, "w");
    closeSync(reader);
    return writer;
  },
  "a pipe that nobody reads"() {
    const { reader } = pipe();
    expect(() => {
      for (;;) writeSync(reader, Buffer.alloc(4096));
    }).toThrow(/EAGAIN/);
    return reader;
  },
};

test.runIf(process.platform === "linux").each(Object.keys(OUTPUTS))(
  "with its output going to %s, the bot plays on and stops when asked",
  async (kind) => {
    const { discord, env } = await patientDiscord();
    const table = new RemoteTable(discord, discord.addGuild({ name: "Aviary" }), new Chance(namedSeed(kind)));
    const output = OUTPUTS[kind]();
    const child = spawn(process.execPath, [resolve("dist/main.js")], {
      cwd: temporaryFolder(),
      env: { ...env, PORT: "0", LOG_LEVEL: "debug" },
      stdio: ["ignore", output, output],
    });
    onTestFinished(() => {
      child.kill("SIGKILL");
      closeSync(output);
    });
    await expect.poll(() => discord.connected && discord.commands.length > 0, { timeout: 60_000 }).toBe(true);
    await (await table.start()).play(5);
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
  },
);

test("lines wait for a stuck output only up to a limit, and flow again once it moves", () => {
  const written: string[] = [];
  const stream = new Writable({
    write(line, _encoding, done) {
      written.push(JSON.parse(line).msg);
      done();
    },
  });
  const log = createLog("info", lossy(stream));
  stream.cork();
  for (let line = 0; line < 5000; line++) log.info("x".repeat(1000));
  expect(stream.writableLength / 2 ** 20).toBeCloseTo(1);
  stream.uncork();
  log.info("Again");
  expect(written.at(-1)).toBe("Again");
});
