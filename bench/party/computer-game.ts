import { think } from "../../src/games/party/computer/think.ts";
import { movesAt } from "../../src/games/party/computer/timing.ts";
import { party } from "../../src/games/party/rules/index.ts";
import type { State } from "../../src/games/party/rules/state.ts";
import type { Event, Options, SeatView } from "../../src/games/party/types.ts";
import { Chance } from "../../src/kit/chance.ts";
import type { Level, Seat } from "../../src/kit/rules.ts";
import { namedSeed } from "../../src/kit/seeds.ts";

export interface Change {
  before: State;
  after: State;
  events: Event[];
}

const MOST_CHANGES = 50_000;

/** Every change of a game between computers, each moving when it would at a table. The name decides all chance. */
export function* computerGame(
  name: string,
  options: Options,
  levels: readonly Level[],
  first?: Seat,
): Generator<Change> {
  const chance = new Chance(namedSeed(`${name} players`));
  let before = party.setup(options, levels.length, namedSeed(name), first);
  for (let changes = 0; !party.outcome(before); changes++) {
    let due = party.clock?.deadline(before) ?? Infinity;
    let mover: SeatView | undefined;
    for (const seat of party.waitingFor(before)) {
      const view = party.seatView(before, seat);
      const at = Math.max(before.now, movesAt(view, levels[seat] as Level) ?? 0);
      if (at < due) [due, mover] = [at, view];
    }
    if (due === Infinity || changes === MOST_CHANGES) throw new Error(`The game "${name}" does not end`);
    const seed = [0, 1, 2, 3].map(() => 1 + chance.below(2 ** 31 - 1));
    const move = mover && think({ view: mover, history: [], level: levels[mover.seat] as Level, seed });
    const step = mover && move ? party.apply(before, mover.seat, move, due) : party.clock?.tick(before, due);
    if (!step || "refusal" in step) throw new Error(`In "${name}", ${JSON.stringify(move)} was refused`);
    yield { before, after: step.state, events: step.events };
    before = step.state;
  }
}
