import { expect, test, vi } from "vitest";
import { Messages } from "../../src/discord/messages.ts";
import { SECOND } from "../../src/time/clock.ts";
import { gameAt, lay, tap } from "../support/cubirds.ts";
import { gate } from "../support/gate.ts";
import { controlsFor, isPrivate, nodesOf, textOf } from "../support/messages.ts";
import { World } from "../support/world.ts";

const pictureOf = (world: World, message) =>
  world.discord.file(nodesOf(world.discord.message(message)).find(({ items }) => items)?.items[0].media.url)?.bytes;

async function uploadsIn(world: World, work: () => Promise<unknown>) {
  let files = 0;
  const stop = world.discord.onRequest((request) => {
    files += request.files.length;
  });
  await work();
  stop();
  return files;
}

const focus = (world: World, panel) => world.answer(world.ana.click(panel, controlsFor(panel, "focus")[0]));

test("a picture that stays the same is not uploaded again, by a click or by an edit", async () => {
  const world = await gameAt();
  const messages = [world.panel(world.ana), world.panel(world.ben), await world.board()];
  const before = messages.map((message) => pictureOf(world, message));
  const uploads = await uploadsIn(world, async () => {
    await focus(world, messages[0]);
    await world.rewrite((table) => ({ ...table, votes: [world.ben.id] }));
  });
  expect(textOf(await world.board())).toContain("Votes to end");
  expect(uploads).toBe(0);
  expect(before.map((bytes) => bytes.length > 1000)).toEqual([true, true, true]);
  expect(messages.map((message) => pictureOf(world, message))).toEqual(before);
});

test("a picture that has been taken off its message is uploaded again", async () => {
  const world = await gameAt();
  world.expectedCodes.push(50035);
  const board = await world.board();
  const before = pictureOf(world, board);
  await world.roost.delivery.parts.messages.edit(world.channel.id, board.id, {
    audience: "public",
    components: [{ type: 10, content: "…" }],
  });
  await world.rewrite((table) => ({ ...table, votes: [world.ben.id] }));
  expect(pictureOf(world, board)).toEqual(before);
});

test("an edit that a click overtakes is dropped, and leaves what the click asked for", async () => {
  const world = await gameAt();
  world.expectedCodes.push(50035);
  const panel = world.panel(world.ben);
  const edits = vi.spyOn(world.roost.messages, "editLeased");
  const { promise: clicked, resolve } = gate();
  edits.mockImplementation(async function (lease, screen) {
    if (screen.audience === "private") await clicked;
    return Messages.prototype.editLeased.call(this, lease, screen);
  });
  const changed = world.rewrite((table) => ({ ...table, votes: [world.ana.id] }));
  await vi.waitFor(() => expect(edits.mock.calls.filter(([, { audience }]) => audience === "private")).toHaveLength(2));
  await world.ben.click(panel, controlsFor(panel, "more")[0]);
  expect(await uploadsIn(world, async () => resolve() ?? changed)).toBe(0);
  expect(controlsFor(world.panel(world.ben), "leave")).toHaveLength(1);
});

test("a slow answer whose picture a later click replaced is still given, and the panel ends up current", async () => {
  const world = await gameAt();
  const chosen = await tap(world, world.ana, world.panel(world.ana), "parrot");
  world.expectedCodes.push(50035);
  const { promise: moved, resolve } = gate();
  const answers = vi.spyOn(world.roost.messages, "callback").mockImplementationOnce(async function (...request) {
    await moved;
    return Messages.prototype.callback.apply(this, request);
  });
  const slow = world.ana.click(chosen, controlsFor(chosen, "focus").at(-1));
  await vi.waitFor(() => expect(answers).toHaveBeenCalled());
  world.clock.advance(SECOND);
  await world.ana.click(chosen, controlsFor(chosen, "move").at(-1));
  const current = [textOf(world.panel(world.ana)), pictureOf(world, world.panel(world.ana))];
  resolve();
  expect((await slow).type).toBe("update");
  await world.settle();
  expect(world.discord.refusals.map(({ error }) => error)).toEqual([expect.stringContaining("is not attached")]);
  expect([textOf(world.panel(world.ana)), pictureOf(world, world.panel(world.ana))]).toEqual(current);
});

test("the first screen of a game's end has its ratings, and takes no second edit", async () => {
  const world = await gameAt("hands 2fo w; collections otdpmw r; decision flock");
  const shown: string[] = [];
  world.discord.onChange((change) => change.kind === "edited" && shown.push(textOf(change.message)));
  await tap(world, world.ana, world.panel(world.ana), "+f");
  expect(shown.map((text) => /→ \*\*\d+\*\*/.test(text))).toEqual([true, true, true]);
});

test("a click on a panel from before a restart brings its own picture", async () => {
  const world = await gameAt();
  const old = world.panel(world.ana);
  await world.restart();
  await lay(world, world.ana, "parrot", 1, "left");
  const current = pictureOf(world, world.panel(world.ana));
  await focus(world, old);
  expect(pictureOf(world, old)).toEqual(current);
  expect(world.ana.sees(world.channel).filter(isPrivate)).toHaveLength(1);
});

test.each(["solitaire", "ntris"])(
  "resuming %s from a notice leaves one panel, which clicks then keep",
  async (game) => {
    const world = await World.start();
    const first = await world.command(world.ana, `${game} new`);
    const resumed = await world.press(world.ana, await world.command(world.ana, `${game} new`), "Resume");
    await world.press(world.ana, await world.press(world.ana, resumed, "More"), "Back");
    expect(resumed.id).not.toBe(first.id);
    expect(world.ana.sees(world.channel).map(({ id }) => id)).toEqual([resumed.id]);
  },
);

test("the last game can be replayed while its rematch waits for players, and after that is cancelled", async () => {
  const world = await gameAt();
  const { id } = await world.table();
  await world.confirmed(world.admin, "cubirds end");
  const replayed = async () => controlsFor(await world.command(world.ben, "cubirds replay"), "replay")[0].split(":")[1];
  await world.press(world.ana, await world.board(), "Rematch");
  expect(await replayed()).toBe(id);
  await world.command(world.ana, "cubirds leave");
  expect((await world.table()).ending).toBe("cancelled");
  expect(await replayed()).toBe(id);
});

test("a stale control on a table that has fallen behind brings it up to date", async () => {
  const world = await World.start();
  await world.startGame("party", [world.ana, world.ben], { rules: "classic" });
  await world.restart();
  const board = await world.board();
  const [roll] = controlsFor(board, "move");
  // A move within a turn, which the bot's own token does not show.
  await world.rewrite(({ players: [ana, ben], play, ...table }) => ({
    ...table,
    players: [{ ...ana, moves: ana.moves + 1 }, ben],
    play: {
      ...play,
      midTurn: true,
      logged: play.logged + 1,
      open: { ...play.open, state: { ...play.open.state, step: play.open.state.step + 1 } },
    },
  }));
  expect(controlsFor(await world.board(), "move")).toEqual([roll]);
  await world.answer(world.ana.click(board, roll));
  expect(controlsFor(await world.board(), "move")).toEqual([expect.not.stringContaining(roll)]);
});

test("a solo game is listed without a channel, and once given up says so", async () => {
  const world = await World.start();
  const panel = await world.command(world.ana, "solitaire new");
  const listed = textOf(await world.command(world.admin, "admin games"));
  expect([listed.includes("Ana"), listed.includes(world.channel.id)]).toEqual([true, false]);
  await world.answer(world.ana.click(panel, controlsFor(panel, "move")[0]));
  await world.confirmed(world.ana, "solitaire end");
  const history = await world.press(world.ana, await world.command(world.ana, "stats"), /games|History/i);
  expect(textOf(history)).toContain("gave up (a loss)");
});
