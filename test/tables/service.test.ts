import { join } from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { cubirdsGame } from "../../src/games/cubirds/game.ts";
import { ntrisGame } from "../../src/games/ntris/game.ts";
import { partyGame } from "../../src/games/party/game.ts";
import { solitaireGame } from "../../src/games/solitaire/game.ts";
import { playsOf } from "../../src/games/solitaire/rules/moves.ts";
import { Chance } from "../../src/kit/chance.ts";
import { namedSeed } from "../../src/kit/seeds.ts";
import { createLog } from "../../src/log.ts";
import { ALL_SERVERS } from "../../src/shards.ts";
import { databaseAt } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";
import { truePosition } from "../../src/tables/table.ts";
import { type Subscriber, Tables } from "../../src/tables/tables.ts";
import { Uptime } from "../../src/tables/uptime.ts";
import { MINUTE, SECOND } from "../../src/time/clock.ts";
import { Background } from "../../src/work/tasks.ts";
import { nim } from "../games/nim/game.ts";
import { temporaryFolder } from "../support/folder.ts";
import { ManualClock } from "../support/manual-clock.ts";

vi.mock("discord.js", () => {
  throw new Error("The table service must not load Discord");
});

const games = [cubirdsGame, partyGame, solitaireGame, ntrisGame, nim];
const [ana, ben] = [
  { id: "1", name: "Ana" },
  { id: "2", name: "Ben" },
];

async function start(subscribers: Subscriber[], path = join(temporaryFolder(), "roost.sqlite")) {
  const store = await Store.open(await databaseAt(path));
  const clock = new ManualClock();
  const uptime = await Uptime.load(store, clock, ALL_SERVERS);
  const failures = { count: 0, inc: () => void failures.count++ };
  const background = new Background(createLog("silent"), failures);
  const workers = { run: async (_game, _name, job, input) => job({ ...input, effort: 0 }) };
  const tables = new Tables({ games, store, clock, uptime, workers, background });
  for (const subscriber of subscribers) tables.subscribe(subscriber);
  uptime.resume("start-up");
  tables.timekeeper.start();
  let stopped: Promise<void> | undefined;
  const stop = () => {
    tables.timekeeper.stop();
    stopped ??= background.close().then(() => store.close());
    return stopped;
  };
  onTestFinished(stop);
  const advance = async (ms: number) => {
    clock.advance(ms);
    do await tick().then(() => background.idle());
    while (clock.hasDue);
  };
  const open = async (game: string, options: unknown, more = {}) => {
    const setup = { options, pace: "none", hints: null, first: ana.id };
    return (await tables.open({ scope: "7", id: game, game, channel: game, solo: false, host: ana, setup, ...more }))
      .table;
  };
  return { tables, store, path, failures, advance, open, stop };
}

test.each([
  ["cubirds", { rules: "standard", reshuffle: true }, { computers: ["easy"] }],
  ["party", { rounds: 2, junctions: "choose" }, { computers: ["easy"] }],
  ["nim", null, { computers: ["easy"] }],
  ["ntris", { size: 4, tempo: "chat" }, {}],
  ["ntris", { size: 5, tempo: "relaxed" }, { solo: true }],
  ["solitaire", { draw: 1, auto: true, deal: "winnable" }, { solo: true }],
])("%s is played to its end, and replays, with no Discord", async (game, options, more) => {
  const [changes, endings] = [[], []];
  const { tables, failures, advance, open } = await start([
    {
      name: "watcher",
      changed: ({ version }) => changes.push(version),
      ended: async ({ ending }) => void endings.push(ending),
    },
  ]);
  const chance = new Chance(namedSeed(game));
  let table = await open(game, options, more);
  const { rules } = tables.gameOf(table);
  if (!table.solo) {
    await tables.act(table, ben, { type: "join" });
    expect((await tables.act(table, ben, { type: "start" })).refusal).toEqual({ refused: "hostDecides" });
    ({ table } = await tables.act(table, ana, { type: "start" }));
  }
  for (; !table.ending; table = await tables.get(table)) {
    const person = chance.pick(table.solo ? [ana] : [ana, ben]);
    const view = tables.view(table, person.id);
    let moves = rules.legalMoves(truePosition(table.play).state, view.seat);
    if (game === "solitaire") moves = [playsOf((await tables.hint(table, ana)).hint.line)[0]];
    const eager = moves.filter((move) => move === "drop" || move.type === "flock");
    if (moves.length > 0) {
      const action = {
        type: "move",
        moves: [chance.pick(eager.length > 0 ? eager : moves)],
        step: view.step(view.seat),
      };
      expect((await tables.act(table, person, action)).refusal).toBeNull();
    }
    await advance(SECOND);
  }
  await advance(0);
  table = await tables.get(table);
  expect([table.ending, endings, failures.count]).toEqual(["finished", ["finished"], 0]);
  expect(table.standings.map(({ place }) => place)).toEqual(rules.outcome(table.play.open.state).places);
  expect((await tables.replay(table)).at(-1).state).toEqual(table.play.open.state);
  expect([...new Set(changes)]).toEqual(Array.from({ length: table.version }, (_, index) => index + 1));
});

test("each subscriber handles an ending exactly once and in order, through failures and a restart", async () => {
  const calls = [];
  let broken = true;
  const subscribers = ["first", "second"].map((name) => ({
    name,
    async ended(_, commit) {
      calls.push(name);
      if (name === "second" && broken) throw new Error("not now");
      await commit([{ key: `${name}:${calls.length}`, value: true }]);
      // What was committed stays done, whatever follows.
      if (name === "first") throw new Error("afterwards");
    },
  }));
  const before = await start(subscribers);
  const table = await before.open("nim", null);
  expect((await before.tables.act(table, ana, { type: "end", asAdmin: false })).table.ending).toBe("cancelled");
  for (const _ of [1, 2, 3]) await before.advance(MINUTE);
  expect(calls).toEqual(["first", "second", "second"]);
  await before.stop();

  broken = false;
  const after = await start(subscribers, before.path);
  for (const _ of [1, 2, 3]) await after.advance(MINUTE);
  expect(calls).toEqual(["first", "second", "second", "second"]);
  expect([await after.store.get("first:1"), await after.store.get("second:4")]).toEqual([true, true]);
  expect((await after.tables.get(table)).unheard).toEqual([]);
});
