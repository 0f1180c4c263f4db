import type { APIMessage } from "discord.js";
import { ScreenPlayer } from "../../../../bench/party/player.ts";
import { party } from "../../../../src/games/party/rules/index.ts";
import type { State } from "../../../../src/games/party/rules/state.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";
import type { OptionValues, Person } from "../../../../src/stand-in/index.ts";
import { nextTask } from "../../../../src/tables/schedule.ts";
import { controlsFor } from "../../../support/messages.ts";
import { World } from "../../../support/world.ts";

/** Ana and Ben at a table in this position. */
export async function gameAt(state: State, options: OptionValues = {}) {
  const world = await World.start();
  await world.startGame("party", [world.ana, world.ben], options);
  await world.rig(state);
  return world;
}

export const stateOf = async (world: World) => (await world.table()).play?.open.state as State;

export const moveOn = (message: APIMessage, move: string) =>
  controlsFor(message, "move").find((id) => id.endsWith(`:${move}`)) ?? `no ${move}`;

/** Presses a move's button in a person's panel, or on another message. */
export const tap = (world: World, person: Person, move: string, message = world.panel(person)) =>
  world.answer(person.click(message, moveOn(message, move)));

/** Moves the clock to the next thing that happens by itself. */
export async function wait(world: World) {
  const table = await world.table();
  await world.advance(
    Math.max(0, nextTask(table, () => world.roost.tables.gameOf(table)).at - world.roost.uptime.now(world.scope)),
  );
}

export async function waitUntil(world: World, reached: (state: State) => boolean) {
  for (let state = await stateOf(world); !reached(state); state = await stateOf(world)) {
    if (party.outcome(state) || (await world.table()).ending) throw new Error("The game ended first");
    await wait(world);
  }
}

/** These people press what their panels ask, going by the screen alone. Time passes whenever nobody has a button. */
export async function playUntil(world: World, people: Person[], reached: (state: State) => boolean) {
  const players = people.map((person) => ({ person, player: new ScreenPlayer(new Chance(namedSeed(person.name))) }));
  while (!reached(await stateOf(world))) {
    const presses = players.map(({ person, player }) => ({ person, press: player.look(world.panel(person)) }));
    const { person, press } = presses.find((each) => each.press) ?? {};
    if (person && press) await world.answer(person.click(world.panel(person), press.id));
    else await wait(world);
  }
}
