import { position, type Sketch } from "../../../bench/party/positions.ts";
import { party } from "../../../src/games/party/rules/index.ts";
import type { Duel, Minigame, State } from "../../../src/games/party/rules/state.ts";
import { tileCode } from "../../../src/games/party/screens/phrases.ts";
import type { Event } from "../../../src/games/party/types.ts";

/** A game that is played by written moves. */
export class Run {
  events: Event[] = [];

  constructor(public state: State) {}

  get pawns() {
    return this.state.players.map((pawn) => tileCode(pawn.tile) + (pawn.backwards ? "<" : "")).join(" ");
  }

  get coins() {
    return this.state.players.map(({ coins }) => coins);
  }

  get stars() {
    return this.state.players.map(({ stars }) => stars);
  }

  get phase() {
    return this.state.phase.type;
  }

  get duel() {
    return this.state.phase as Duel;
  }

  get minigame() {
    return this.state.phase as Minigame;
  }

  refusal(seat: number, move: string) {
    const applied = party.apply(this.state, seat, party.parseMove(move) ?? { type: "pick", index: -1 });
    return applied.ok ? null : applied.refusal.reason;
  }

  /** `delay` is from the latest time that the game has seen. */
  play(moves: string, seat = 0, delay = 0) {
    for (const text of moves.split(" ")) {
      const move = party.parseMove(text);
      const applied = move && party.apply(this.state, seat, move, this.state.now + delay);
      if (!applied?.ok) throw new Error(`${text} was refused: ${applied?.refusal.reason}`);
      this.take(applied);
    }
    return this;
  }

  tick() {
    const deadline = party.clock?.deadline(this.state);
    if (!party.clock || deadline == null) throw new Error("The clock is not running");
    return this.take(party.clock.tick(this.state, deadline));
  }

  private take(step: { state: State; events: Event[] }) {
    this.state = step.state;
    this.events.push(...step.events);
    return this;
  }
}

export const from = (pawns: string, sketch: Sketch = {}) => new Run(position(pawns, sketch));
