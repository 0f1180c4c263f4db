import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { confidenceInterval } from "../../../../bench/cubirds/match.ts";

const arena = (args) =>
  spawnSync(process.execPath, ["--import", "tsx", "bench/arena.ts", ...args.split(" ")], { encoding: "utf8" });

test.each([
  ["easy random --games 20", 90],
  ["Normal easy --games 100", 60],
  ["normal easy --games 100 --players 4", 30],
  ["normal easy --games 100 --rules simplified", 60],
  ["expert normal --games 20", 50],
  ["greedy flat --games 2 --effort 0", 0],
])("in '%s' the last line starts with a percentage of at least %i", (args, least) => {
  const { status, stdout } = arena(args);
  expect(status).toBe(0);
  expect(Number(/^([\d.]+)% won by .*\n$(?![\s\S])/m.exec(stdout)?.[1])).toBeGreaterThanOrEqual(least);
});

test.each([
  [
    "easy master --games 1.5",
    [
      'Player B must be one of random, greedy, flat, easy, normal, expert, not "master"',
      "--games must be a whole number",
    ],
  ],
  ["easy --players 6 --rules short", ["Player B is missing", "from 2 to 5", "--rules must be one of"]],
  ["easy easy --game 4", ["Unknown option '--game'", "Usage:"]],
])("'%s' is refused with its causes", (args, causes) => {
  const { status, stderr } = arena(args);
  expect(status).toBe(2);
  for (const cause of causes) expect(stderr).toContain(cause);
});

test("the interval is Wilson's", () => {
  expect(confidenceInterval({ wins: 81, games: 263 }).map((bound) => bound.toFixed(4))).toEqual(["0.2553", "0.3662"]);
});
